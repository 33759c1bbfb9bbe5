"""Run worker.py on a file and gather its reply."""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Generator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lsa_core.reading.archives import damaged, locked
from lsa_core.reading.content import Row, check_column_count, check_line_count, max_cells
from lsa_core.support import limits, progress
from lsa_core.support.messages import InputError, Message

MAX_SECONDS = 300
_BASE_MEMORY = 250 * limits.MB  # for Python and the parsing library
_MEMORY_PER_BYTE = 20  # parsed XML takes up to so many times its size


@dataclass
class Parsed:
    rows: list[Row] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)  # paragraphs or pages
    sheets: tuple[str, ...] = ()
    sheet: str | None = None


def parse_apart(kind: str, data: bytes, size: int, sheet: str | None = None) -> Parsed:
    """Parse a "workbook", "word" or "pdf" file whose unpacked size is `size`."""
    request = {
        "format": kind,
        "sheet": sheet,
        "cells": max_cells(),
        "memory": _BASE_MEMORY + _MEMORY_PER_BYTE * size,
    }
    parsed, length = Parsed(), 0
    with closing(_replies(json.dumps(request).encode() + b"\n", data)) as replies:
        for reply in replies:
            if "error" in reply:
                raise _error(reply)
            parsed.sheets = tuple(reply.get("sheets", parsed.sheets))
            parsed.sheet = reply.get("sheet", parsed.sheet)
            parsed.rows += reply.get("rows", ())
            parsed.texts += reply.get("texts", ())
            length += reply.get("size", 0)
            limits.check_text_size(length)
            check_line_count(len(parsed.rows) + len(parsed.texts))
            check_column_count(len(parsed.rows[-1]) if parsed.rows else 0)
            progress.report(Message("Reading the file"), reply.get("done", 0))
    return parsed


def _replies(request: bytes, data: bytes) -> Generator[dict[str, Any], None, None]:
    with subprocess.Popen(
        [sys.executable, "-P", str(Path(__file__).with_name("worker.py"))],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={
            **os.environ,
            "PYTHONPATH": os.pathsep.join(filter(None, map(str, sys.path))),
            "OPENBLAS_NUM_THREADS": "1",
        },
    ) as process:
        assert process.stdin and process.stdout
        timer = threading.Timer(MAX_SECONDS, process.kill)
        timer.start()
        try:
            with suppress(OSError), process.stdin:  # an early end shows in the exit status
                process.stdin.writelines([request, data])
            yield from (json.loads(line) for line in process.stdout if line.endswith(b"\n"))
            if process.wait():
                yield {"error": "large"}
        finally:
            timer.cancel()
            process.kill()


def _error(reply: dict[str, Any]) -> InputError:
    if reply["error"] == "large":
        return InputError(
            "It needs too much memory or time to open, as when a cell lies far from the rest. "
            "Copy the part that you need into a new file."
        )
    if reply["error"] == "missing":
        return InputError(
            "Reading it needs the package {package}. Install LSA Lab again.",
            package=reply["package"],
        )
    return locked() if reply["error"] == "locked" else damaged()
