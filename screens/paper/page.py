"""The published index.html: one file, whose policy lets it run its own script and reach nothing."""

from collections.abc import Sequence

from core.standings import Standings
from screens.paper import rankings
from screens.paper.templating import render
from screens.words.names import competition_title, event_title
from screens.words.records import fact_words
from sync.head import Head


def index_page(head: Head, ranked: Sequence[Standings], address: str) -> bytes:
    rules = head.event.rules
    return render(
        "standings.html",
        kind="",
        rules=rules,
        title=event_title(rules),
        fingerprint=head.ledger.fingerprint,
        competition_title=competition_title,
        fact_words=fact_words,
        event=head.event,
        ranked=ranked,
        rankings=rankings,
    )
