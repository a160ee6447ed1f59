"""`python -m kiosk`."""

from kiosk.main import run

run()
