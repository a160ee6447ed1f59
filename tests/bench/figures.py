"""Timing work, and printing it beside its baseline."""

import re
from pathlib import Path
from statistics import median
from time import perf_counter


def timed(work):
    began = perf_counter()
    work()
    return perf_counter() - began


def in_turns(works, times):
    """The median time of each, taken in turns so that a busy moment slows all alike."""
    rounds = [[timed(work) for work in works] for _ in range(times)]
    return [median(each) for each in zip(*rounds, strict=True)]


def show(what, figure, baseline, target=None, unit="s"):
    """Says whether the target holds."""
    scale = {"s": 1, "ms": 1e3, "MB": 1}[unit]
    ratio = figure / baseline
    held = target is None or ratio <= target
    verdict = "" if target is None else f"at most {target}×  {'ok' if held else 'MISSED'}"
    print(
        f"{what:<52}{figure * scale:>9.3f} /{baseline * scale:>9.3f} {unit:<3}{ratio:>8.2f}×  {verdict}",
        flush=True,
    )
    return held


def peak_memory(process="self"):
    """In MB, on Linux. `ru_maxrss` would count what the parent held when it forked."""
    status = Path(f"/proc/{process}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024
