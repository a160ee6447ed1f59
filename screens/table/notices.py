"""Standing notices that several screens show: admission, and the rule on lateness."""

from screens.words import _
from sync.table import Table


def standing(table: Table) -> tuple[str, str]:
    """The words and their inks."""
    if table.revoked:
        return _("The head table has revoked this kiosk. New sheets need a ruling."), "bad strong"
    if table.admitted:
        return _("Admitted by the head table."), "good"
    return _("No word of admission yet. You can play meanwhile."), "quiet"


def lateness_words(minutes: int | None) -> str:
    if minutes is None:
        return ""
    return (
        _("{minutes} minutes late forfeits.").format(minutes=minutes)
        if minutes
        else _("Any lateness forfeits.")
    )
