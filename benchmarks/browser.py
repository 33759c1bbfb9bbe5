"""Waiting times in Chromium, beside a bare Streamlit page with one Plotly chart."""

import compileall
import lzma
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from benchmarks.common import DATA, ROOT, megabytes, print_table
from tests.browser.driver import COMMAND, Dashboard, centre, chromium, serve

_BARE_PAGE = """
import numpy as np, plotly.graph_objects as go, streamlit as st
st.title("Bare")
st.button("Again")
x, y = np.random.default_rng().normal(size=(2, 400))
st.plotly_chart(go.Figure(go.Scatter(x=x, y=y, mode="markers")))
"""
# From the visitor's click or key to the last change on the page, once the run is over.
_STOPWATCH = """() => {
    window.clock = { start: 0, end: 0, ran: false };
    if (window.watching) return;
    window.watching = true;
    const start = ({ type, key }) => {
        if (type != "keydown" || key == "Enter") clock.start ||= performance.now();
    };
    for (const type of ["pointerup", "keydown", "change"]) addEventListener(type, start, true);
    new MutationObserver(() => { clock.end = performance.now(); }).observe(
        document.querySelector('[data-testid="stApp"]'),
        { subtree: true, childList: true, characterData: true,
          attributeFilter: ["data-test-script-state", "aria-busy", "transform"] });
}"""
_REPEATS, _LESSONS = 5, 8


def waited(visitor: Any, act: Callable[[], object]) -> float:
    visitor.page.evaluate(_STOPWATCH)
    act()
    visitor.settle()
    return visitor.page.evaluate("(clock.end - clock.start) / 1000")


def cold_start(browser: Any, command: tuple[str, ...], cwd: Path, sign: str) -> float:
    """From starting the server to the chart on screen."""
    visitor, start = Dashboard(browser, ""), time.perf_counter()
    with serve(command, cwd) as (address, _process):
        visitor.page.goto(address)
        visitor.page.wait_for_function(f"document.querySelector('{sign}')")
        seconds = time.perf_counter() - start
    visitor.context.close()
    return seconds


def interactions(visitor: Any, words: list[str]) -> Iterator[tuple[str, float]]:
    """Every page straight after the upload, with no time to read; then medians of repeats."""
    page = visitor.page

    def go(title: str) -> float:
        return waited(visitor, lambda: visitor.go(title))

    titles = ["Tokens", "Co-occurrence", "PPMI", "SVD", "Search", "Themes", "Compare"]
    titles += ["Learn", "Export", "Map"]
    first, *rounds = ([go(title) for title in titles] for _round in range(4))
    later = [statistics.median(times) for times in zip(*rounds, strict=True)]
    for kind, times in (("first", first), ("later", later)):
        yield f"slowest {kind} visit to a page ({titles[times.index(max(times))]})", max(times)

    def typing(label: str, texts: list[str]) -> float:
        return statistics.median(waited(visitor, lambda t=t: visitor.type(label, t)) for t in texts)  # type: ignore[misc]

    yield "focus word, on the map", typing("Focus word", words)
    visitor.go("Search")
    yield "search for a word", typing("A word, a phrase", words)
    yield (
        "search for a phrase",
        typing("A word, a phrase", [f"{word} in america" for word in words]),
    )
    visitor.go("PPMI")
    times = []
    for number in range(_REPEATS):
        cell = page.locator(".heatmap-label text").filter(has_text=".").nth(number)
        page.wait_for_timeout(600)
        cell.evaluate("(node) => node.scrollIntoView({block: 'center'})")
        page.mouse.move(*centre(cell.bounding_box()))
        page.wait_for_timeout(200)
        times.append(waited(visitor, lambda: (page.mouse.down(), page.mouse.up())))
    yield "traced cell", statistics.median(times)


def findings(visitor: Any) -> Iterator[tuple[str, str, float]]:
    """On 5,000 hotel reviews: each wait with its goal."""
    visitor.upload(DATA / "ja/hotel_reviews.xlsx")
    yield "first visit to Themes", "2 s", waited(visitor, lambda: visitor.go("Themes"))
    visitor.go("Compare")

    def choosing(label: str, option: Any) -> float:
        visitor.page.get_by_role("combobox", name=label).click()
        return waited(
            visitor, visitor.page.get_by_role("option").filter(has_text=option).first.click
        )

    times = [choosing("Compare by column", column) for column in ("総合", "エリア") * 3]
    yield "another column on Compare", "2×", statistics.median(times)
    visitor.click("Only documents where…", visitor.sidebar)
    visitor.sidebar.get_by_role("combobox", name="Column").click()
    visitor.click("総合", visitor.page.get_by_role("listbox"))
    times = []
    for rating in "543":
        times.append(choosing("is one of", re.compile(f"^{rating} ")))
        visitor.page.keyboard.press("Escape")
    yield "another filter on Compare", "2×", statistics.median(times)


def lessons(visitor: Any) -> float:
    """The slowest lesson on the visitor's own text, to its question or from there to its answer."""
    visitor.go("Learn")
    times = [waited(visitor, lambda: visitor.click("Use my text"))]
    for number in range(_LESSONS):
        if number:
            times.append(waited(visitor, lambda: visitor.click("Next lesson")))
        options = visitor.main.locator(".st-key-prediction-options button:visible")
        times.append(waited(visitor, options.first.click))
    return max(times)


def downloads(visitor: Any) -> Iterator[tuple[str, float]]:
    """From the click to the saved file."""
    for page, label in (
        ("Themes", "Your sheet with themes"),
        ("Export", "Download the project"),
        ("Export", "Download the report"),
    ):
        button = visitor.go(page).main.get_by_role("button", name=label)
        start = time.perf_counter()
        visitor.download(button)
        yield label, time.perf_counter() - start


def reloading(visitor: Any) -> float:
    start = time.perf_counter()
    visitor.page.reload()
    visitor.settle()
    return time.perf_counter() - start


def rows(folder: Path) -> Iterator[list[str]]:
    (folder / "bare.py").write_text(_BARE_PAGE)
    (folder / "wikipedia.txt").write_bytes(
        lzma.decompress((DATA / "en/wikipedia.txt.xz").read_bytes())
    )
    for package in ("lsa_core", "lsa_app"):  # as installing does, and as Streamlit's code is
        compileall.compile_dir(ROOT / package, quiet=1)
    flags = ("--server.address=127.0.0.1", "--browser.gatherUsageStats=false")
    bare = (sys.executable, "-m", "streamlit", "run", "bare.py", *flags)

    def row(title: str, goal: str, ours: float, theirs: float) -> list[str]:
        return [title, goal, f"{ours:.2f} s", f"{theirs:.2f} s", f"**{ours / theirs:.1f}×**"]

    with chromium() as browser:
        starts = [
            (
                cold_start(browser, COMMAND, ROOT, ".textpoint"),
                cold_start(browser, bare, folder, ".point"),
            )
            for _repeat in range(5)
        ]
        yield row(
            "Cold start to the first map",
            "1.4×",
            *map(statistics.median, zip(*starts, strict=True)),
        )

        with serve(bare, folder) as (address, _process):
            visitor = Dashboard(browser, address).open()
            rerun = statistics.median(
                waited(visitor, lambda: visitor.click("Again")) for _ in range(11)
            )

        with serve() as (address, _process):
            for title, goal, seconds in findings(Dashboard(browser, address).open()):
                yield row(f"Hotel reviews: {title}", goal, seconds, rerun)

        words = ["history", "science", "music", "computer", "religion"]
        for name, path, goal in (
            ("Titles", DATA / "en/all_book_titles.txt", "2×"),
            ("Wikipedia", folder / "wikipedia.txt", "4×"),
        ):
            with serve() as (address, process):
                visitor = Dashboard(browser, address).open()
                seconds = waited(visitor, lambda v=visitor, p=path: v.upload(p))  # type: ignore[misc]
                yield [f"{name}: upload to map", "", f"{seconds:.2f} s", "", ""]
                for title, seconds in interactions(visitor, words):
                    yield row(
                        f"{name}: {title}", "4×" if "first" in title else goal, seconds, rerun
                    )
                for title, seconds in downloads(visitor):
                    yield row(f"{name}: {title}", "", seconds, rerun)
                yield row(f"{name}: slowest lesson on this text", "", lessons(visitor), rerun)
                yield row(f"{name}: reload, to the restored page", "", reloading(visitor), rerun)
                yield [
                    f"{name}: the server's peak memory",
                    "",
                    f"{megabytes(process.pid):,.0f} MB",
                    "",
                    "",
                ]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        print_table(["Wait", "Goal", "LSA Lab", "Bare page", "Ratio"], rows(Path(folder)))
