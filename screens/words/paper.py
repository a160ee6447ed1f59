"""What the printouts are called, and why one cannot be made."""

from screens.paper.kinds import NothingToPrint, Printout, PrintoutNeedsEvent
from screens.words import N_

WORDS = {
    Printout.ENTRY_FORM: N_("Entry form"),
    Printout.REGULATIONS: N_("Regulations"),
    Printout.SEATING: N_("Seating lists"),
    Printout.SLIPS: N_("Table slips"),
    Printout.SHEETS: N_("Score sheets"),
    Printout.RESULTS: N_("Round results"),
    Printout.STANDINGS: N_("Standings"),
    Printout.PRIZES: N_("Prize list"),
    NothingToPrint: N_("{kind}: there is nothing to print yet. Draw a round first."),
    PrintoutNeedsEvent: N_("{kind}: the rules alone are not enough. Open the event and draw a round first."),
}
