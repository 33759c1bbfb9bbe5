"""Inputs and output that the benchmarks share."""

import lzma
import os
import re
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DATA = Path(os.environ.get("LSA_LAB_BENCHMARK_DATA", ROOT.parent / "shared" / "data"))


def lines(name: str, encoding: str = "utf-8", step: int = 1) -> list[str]:
    opener = lzma.open if name.endswith(".xz") else open
    with opener(DATA / name, "rt", encoding=encoding) as file:
        return [line.rstrip("\n") for line in islice(file, 0, None, step)]


def megabytes(process: int | str = "self", which: str = "VmHWM") -> float:
    """A process's peak (VmHWM) or present (VmRSS) resident memory. Linux only."""
    status = Path(f"/proc/{process}/status").read_text()
    return int(re.findall(rf"{which}:\s*(\d+)", status)[0]) * 1024 / 1e6


def print_table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A Markdown table, a row at a time as the rows are measured."""
    print(f"\n| {' | '.join(head)} |\n|{'---|' * len(head)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
