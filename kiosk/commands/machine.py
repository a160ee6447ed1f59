"""Commands about this machine, not about an event."""

from kiosk.report import Report
from screens.machine import Machine


def doctor(machine: Machine) -> Report:
    raise NotImplementedError


def pack(machine: Machine) -> Report:
    raise NotImplementedError
