"""Whether the head table has admitted this kiosk, in words."""

from screens.words import _
from sync.table import Table


def standing(table: Table) -> tuple[str, str]:
    """The words and their inks."""
    if table.revoked:
        return _("The head table has revoked this kiosk. New sheets need a ruling."), "bad strong"
    if table.admitted:
        return _("Admitted by the head table."), "good"
    return _("No word of admission yet. You can play meanwhile."), "quiet"
