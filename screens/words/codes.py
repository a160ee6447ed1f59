"""Words for codes that cannot be read."""

from screens.words import N_
from sync.digits import DamagedScan, NewerCode, NotACode, Partial

WORDS = {
    DamagedScan: N_("Damaged scan: some digits are missing or wrong. Nothing was stored. Scan it again."),
    NotACode: N_("This is not a Saizhuo code. Scan the code that a kiosk or the head table shows."),
    NewerCode: N_("This code is from a newer Saizhuo (code version {version}). Update this machine."),
    Partial: N_("This code has {count} parts. Read so far: {have}. Still to scan: {missing}."),
}
