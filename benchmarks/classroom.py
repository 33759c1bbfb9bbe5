"""A class at once, on a server that this script starts on 127.0.0.1.

The visitors speak Streamlit's own protocol, since two cores cannot run 30 browsers.
"""

import json
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from benchmarks.common import lines, megabytes, print_table
from lsa_app.samples import sample_corpus
from lsa_core import Settings, analyze
from lsa_core.layout import word_map
from lsa_core.reading import read_text
from lsa_core.saving.link import Link, encode
from lsa_core.saving.saved import Saved
from tests.browser.driver import serve

CLASS = 30
_STAY = 3  # seconds that Streamlit keeps a session for its visitor to come back
# The dashboard, noting each SVD of a corpus in the file $TALLY.
_COUNTING_SERVER = (
    sys.executable,
    "-c",
    "import os, lsa_core.stages.word_vectors as s, lsa_app.cli.command as c; solve = s.decompose\n"
    "def counted(*given):\n"
    "    with open(os.environ['TALLY'], 'a') as tally: tally.write('.')\n"
    "    return solve(*given)\n"
    "s.decompose = counted; c.main()",
    f"--server.disconnectedSessionTTL={_STAY}",
)


class Visitor:
    def __init__(self, address: str) -> None:
        url = address.replace("http", "ws") + "/_stcore/stream"
        self.socket = connect(
            url, max_size=None, proxy=None, open_timeout=120, ping_interval=None
        ).__enter__()
        self.widgets: dict[str, str] = {}
        self.progress: set[str] = set()
        self.map: dict[str, tuple[float, float]] = {}

    def send(self, query: str = "", text: str | None = None) -> "Visitor":
        message = BackMsg()
        message.rerun_script.query_string = query
        if text is not None:
            states = message.rerun_script.widget_states.widgets
            states.add(id=self.widgets["text_area"], string_value=text)
            states.add(id=self.widgets["button"], trigger_value=True)
        self.socket.send(message.SerializeToString())
        return self

    def wait(self, until_progress: bool = False) -> "Visitor":
        """Read until a run has finished, or has shown its progress."""
        self.progress.clear()
        while not (until_progress and self.progress):
            message = ForwardMsg.FromString(self.socket.recv(300, decode=False))
            if (
                message.HasField("script_finished")
                and message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY
            ):
                break
            self._read(message.delta.new_element)
        return self

    def _read(self, element: Any) -> None:
        kind = element.WhichOneof("type")
        if kind == "exception":
            raise RuntimeError("the page failed")
        if kind in ("text_area", "button"):
            self.widgets[kind] = getattr(element, kind).id
        elif kind == "progress":
            self.progress.add(element.progress.text)
        elif kind == "bidi_component" and "figure" in (
            data := json.loads(element.bidi_component.json)
        ):
            self.map = {
                word: (x, y)
                for trace in data["figure"]["data"]
                for word, x, y in zip(trace["meta"]["words"], trace["x"], trace["y"], strict=True)
            }


def same_map(visitor: Visitor, analysis: Any) -> bool:
    """Whether the visitor's map has the words and points that this process computes alone."""
    shown = word_map(analysis.space("ppmi"))
    words = analysis.stages.vocabulary.names(shown.rows)
    return set(words) == visitor.map.keys() and np.allclose(
        [visitor.map[w] for w in words], shown.points, atol=1e-4
    )


def together(work: Any, items: Any) -> tuple[list[Any], float]:
    start = time.perf_counter()
    with ThreadPoolExecutor(CLASS) as pool:
        return list(pool.map(work, items)), time.perf_counter() - start


def rows(address: str, server: int, tally: Path) -> Iterator[list[str]]:
    english, japanese = lines("en/wikipedia.txt.xz"), lines("ja/wikipedia.txt.xz")

    def memory(which: str = "VmRSS") -> str:
        return f"{megabytes(server, which):,.0f} MB"

    linked = analyze(sample_corpus("japanese"), Settings(window=3))
    query = f"s={encode(Link(Saved(linked), 'japanese'))}"
    visitors, seconds = together(lambda _n: Visitor(address).send(query).wait(), range(CLASS))
    yield [
        f"{CLASS} open one link on a cold server",
        f"{sum(same_map(v, linked) for v in visitors)} right maps in {seconds:.1f} s; "
        f"SVDs computed: {tally.stat().st_size}; peak {memory('VmHWM')}",
    ]

    texts = ["\n".join((english, japanese)[n % 2][n * 20 : n * 20 + 8]) for n in range(CLASS)]
    _same, seconds = together(lambda n: visitors[n].send(text=texts[n]).wait(), range(CLASS))
    right = sum(
        same_map(v, analyze(read_text(t).corpus, linked.requested))
        for v, t in zip(visitors, texts, strict=True)
    )
    yield [
        f"{CLASS} paste different Japanese and English texts",
        f"{right} maps equal the one computed alone, in {seconds:.1f} s; peak {memory('VmHWM')}",
    ]

    first, second, bystander = visitors[:3]
    marks = []
    for number in range(1, 201):
        first.send(text="\n".join(english[1_000 + number * 10 : 1_010 + number * 10])).wait()
        marks += [memory()] * (number % 50 == 0)
    yield ["200 corpora in turn: memory after each 50", ", ".join(marks)]

    def rerun() -> float:
        start = time.perf_counter()
        bystander.send().wait()
        return time.perf_counter() - start

    quiet = statistics.median(rerun() for _repeat in range(9))
    first.send(text="\n".join(english[:15_000])).wait(until_progress=True)
    second.send(text="\n".join(english[15_000:17_000]))
    jobs = [threading.Thread(target=visitor.wait) for visitor in (first, second)]
    for job in jobs:
        job.start()
    waits = []
    while any(job.is_alive() for job in jobs):
        waits.append(rerun())
        time.sleep(0.1)
    yield [
        "Another visitor's page, during a 23 MB job",
        f"median {statistics.median(waits):.2f} s, worst {max(waits):.2f} s; "
        f"{quiet:.2f} s when quiet",
    ]
    queued = any("queue" in text for text in second.progress)
    yield ["A second large job", "waits, with a notice" if queued else "shows no queue notice"]

    before = tally.stat().st_size
    first.send(text="\n".join(english[17_000:32_000])).wait(until_progress=True)
    first.send(text="cats chase mice\ndogs chase cats").wait()
    time.sleep(15)
    stopped = tally.stat().st_size - before == 1 and len(first.map) == 4
    yield ["A large job that its visitor replaces", "stops" if stopped else "runs on"]

    present = memory()
    for visitor in visitors:
        visitor.socket.close()
    time.sleep(_STAY + 12)
    yield ["Everyone leaves", f"{present} falls to {memory()}"]


def main() -> None:
    with (
        tempfile.NamedTemporaryFile() as tally,
        serve(_COUNTING_SERVER, TALLY=tally.name) as (address, process),
    ):
        print_table(["Situation", "Result"], rows(address, process.pid, Path(tally.name)))
