"""A class at once, on servers that this script starts on 127.0.0.1. Linux only.

The visitors speak Streamlit's own protocol, since two cores cannot run 30 browsers.
`python -m benchmarks.classroom PART ...` runs some of PARTS.
"""

import statistics
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

from benchmarks.class_texts import Upload, uploads
from benchmarks.common import DATA, lines, print_table
from benchmarks.watched_server import watched_server
from lsa_app.i18n.names import PAGES
from lsa_app.samples import SAMPLES
from lsa_app.server.hosting import CLOUD_LIMITS
from lsa_core import analyze
from lsa_core.layout import word_map
from lsa_core.reading import read_files
from lsa_core.support.limits import MB
from lsa_core.support.threads import keep_blas_single_threaded
from lsa_core.tokenizing.choices import LANGUAGES
from tests.browser.protocol import Caller, cap_memory

CLASS, LECTURE = 30, 100  # visitors
ROUND_TRIP = 0.15  # seconds
QUIET = 20  # seconds after which a server counts as idle
_REFUSAL = "not enough free memory"

Rows = Iterator[list[str]]


class Student(Caller):  # type: ignore[misc]
    """Counts what goes wrong on her way."""

    def __init__(self, address: str) -> None:
        super().__init__(address, ROUND_TRIP)
        self.refusals, self.has_report = 0, False

    def wait(self, until_progress: bool = False) -> "Student":
        super().wait(until_progress)
        self.refusals += _REFUSAL in self.alerts
        return self

    def arrive(self, query: str = "") -> "Student":
        self.go("", query)
        self.fetch(self.charts[0]["script"])
        return self

    def tour(self, query: str) -> None:
        """Every page, a search and the report. Then the pages again, while others download."""
        for page in PAGES:
            self.go(page)
            if page == "search":
                self.type("query", query)
        self.has_report = self.can_download("report.html")
        for page in ("map", "search", "themes", "text"):
            self.go(page)

    def shows_map_of(self, upload: Upload) -> bool:
        """Whether her map has the words and points that this process computes alone."""
        analysis = analyze(read_files([(upload.name, upload.data)]).corpus)
        shown = word_map(analysis.space("ppmi"))
        words = analysis.stages.vocabulary.names(shown.rows)
        points = {
            word: (x, y)
            for chart in self.charts[:1]
            for trace in chart["figure"]["data"]
            for word, x, y in zip(trace["meta"]["words"], trace["x"], trace["y"], strict=True)
        }
        same_words = set(words) == points.keys()
        return same_words and np.allclose([points[w] for w in words], shown.points, atol=1e-4)


def together(work: Callable[..., Any], *arguments: Sequence[Any]) -> list[Any]:
    with ThreadPoolExecutor(LECTURE) as pool:
        return list(pool.map(work, *arguments))


def outcome(students: Sequence[Student], server: Any) -> str:
    return (
        f"peak {server.peak():,.0f} MB; refusals: {sum(s.refusals for s in students)}; "
        f"failed downloads: {sum(not s.has_report for s in students)}; "
        f"SVDs: {server.svds()}, of which repeated: {server.repeated_svds()}"
    )


def uploading() -> Rows:
    files = list(uploads(CLASS))

    def attend(upload: Upload) -> Student:
        student = Student(server.address).arrive()
        student.upload(upload.name, upload.data).tour(upload.query)
        return student

    with watched_server(**CLOUD_LIMITS) as server:
        Student(server.address).arrive().tour("history")  # the teacher has tried it first
        students = together(attend, files)
        yield [
            f"{CLASS} upload 0.2–0.4 MB each, visit every page and download the report",
            outcome(students, server),
        ]
        present = server.resident()
        for student in students:
            student.leave()
        right = sum(map(Student.shows_map_of, students, files))
        yield ["Their maps that equal the one computed alone", f"{right} of {CLASS}"]
        time.sleep(QUIET)
        yield ["They leave", f"{present:,.0f} MB falls to {server.resident():,.0f} MB"]


def samples() -> Rows:
    titles = [str(sample.title) for sample in SAMPLES.values()]

    def attend(number: int) -> Student:
        student = Student(server.address).arrive()
        student.type("sample", titles[number % len(titles)]).tour("history of science")
        return student

    with watched_server(**CLOUD_LIMITS) as server:
        students = together(attend, range(LECTURE))
        yield [
            f"{LECTURE} visit every page on the samples, and download the report",
            outcome(students, server),
        ]


def idle() -> Rows:
    usual = {"en": "en/alice.txt", "ja": "ja/hashire_merosu.txt", "ru": "ru/chekhov_palata_6.txt"}
    with watched_server(**CLOUD_LIMITS) as server:
        student = Student(server.address).arrive()
        student.tour("history")
        for language in LANGUAGES:
            path = DATA / usual.get(language, f"languages/{language}.txt")
            student.upload(path.name, path.read_bytes())
        time.sleep(QUIET)
        yield [
            f"Idle, after every page and a text in each of {len(LANGUAGES)} languages",
            f"{server.resident():,.0f} MB; peak {server.peak():,.0f} MB",
        ]


def capped() -> Rows:
    english, count, size = lines("en/wikipedia.txt.xz"), 6, 2_000  # articles, of about 3 MB
    texts = ["\n".join(english[n * size : (n + 1) * size]).encode() for n in range(count)]
    with watched_server() as server:
        bystander, *students = (Student(server.address).arrive() for _n in range(1 + count))
        bystander.tour("history")
        cap_memory(server.pid, 800 * MB)
        together(lambda student, text: student.upload("wiki.txt", text), students, texts)
        refused = [student for student in students if student.refusals]
        kept = sum("Textbook titles" in s.text and bool(s.charts) for s in refused)
        bystander.tour("history")
        yield [
            f"{count} upload 3 MB each under `ulimit -d`, 800 MB above what is in use",
            f"{count - len(refused)} get their maps; {len(refused)} are refused, of whom {kept} "
            f"still see their previous work. A bystander's refusals: {bystander.refusals}; "
            f"her report: {'arrives' if bystander.has_report else 'fails'}",
        ]


def queues() -> Rows:
    english = lines("en/wikipedia.txt.xz")
    with watched_server() as server:
        first, second, bystander = (Student(server.address).arrive() for _n in range(3))

        def rerun() -> float:
            start = time.perf_counter()
            bystander.send().wait()
            return time.perf_counter() - start

        quiet = statistics.median(rerun() for _repeat in range(9))
        first.paste("\n".join(english[:15_000])).wait(until_progress=True)
        second.paste("\n".join(english[15_000:17_000]))
        jobs = [threading.Thread(target=student.wait) for student in (first, second)]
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


PARTS = {part.__name__: part for part in (uploading, samples, idle, capped, queues)}


def main(parts: Sequence[str] = ()) -> None:
    keep_blas_single_threaded()  # as the server does, since t-SNE magnifies rounding errors
    rows = (row for name in parts or PARTS for row in PARTS[name]())
    print_table(["Situation", "Result"], rows)


if __name__ == "__main__":
    main(sys.argv[1:])
