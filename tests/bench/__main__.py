"""`make bench`, or `python -m tests.bench [PART…]`. Figures are ratios to baselines of the same run."""

import sys
from importlib import import_module

PARTS = ("saving", "screens", "scale", "seating")

held = [import_module(f"tests.bench.{part}").run() for part in sys.argv[1:] or PARTS]
print("Every target holds." if all(held) else "A target was missed.")
sys.exit(not all(held))
