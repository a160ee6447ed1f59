"""Words for what the head table's forms refuse."""

from screens.head.refusals import SheetChanged, UnlikePassphrases
from screens.words import N_

WORDS = {
    UnlikePassphrases: N_("The two passphrases differ. Type both again."),
    SheetChanged: N_("Another sheet for this table has just come. Press Esc, look at it, and start again."),
}
