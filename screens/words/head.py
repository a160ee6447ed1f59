"""Words for what the head table's forms refuse."""

from screens.head.refusals import UnlikePassphrases
from screens.words import N_

WORDS = {UnlikePassphrases: N_("The two passphrases differ. Type both again.")}
