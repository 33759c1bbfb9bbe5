"""Every other feature on a small and a large corpus, through Python and the command."""

import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from benchmarks.common import DATA, ROOT, print_table
from lsa_app.report import html_report
from lsa_core import Corpus, analyze, load, read, save, suggestions, tables, tracing, trust
from lsa_core.clusters import find_clusters
from lsa_core.export import sheets, vectors
from lsa_core.export.matrices import Matrix
from lsa_core.groups import distinctive_words
from lsa_core.layout import document_points, word_map
from lsa_core.network import strongest_pairs
from lsa_core.passages import occurrences
from tests.browser.driver import COMMAND

T = TypeVar("T")
# Each file with a word of it, and a phrase.
INPUTS = {
    "en/all_book_titles.txt": ("history", "world history"),
    "ja/kokoro.txt": ("先生", "先生の奥さん"),
    "ru/library_catalogue.csv": ("жизнь", "новая жизнь"),
    "en/wikipedia.txt.xz": ("history", "new york"),
}


def time_features(path: Path, word: str, phrase: str, folder: Path) -> dict[str, float]:
    """Each step builds on those before it, as in the dashboard."""
    seconds: dict[str, float] = {}

    def timed(name: str, work: Callable[[], T]) -> T:
        start = time.perf_counter()
        result = work()
        seconds[name] = time.perf_counter() - start
        return result

    texts = timed("read", lambda: read(path)).texts
    corpus = Corpus(texts, groups=["abc"[number % 3] for number in range(len(texts))])
    analysis = timed("tokens and vocabulary", lambda: analyze(corpus))
    space = timed("PPMI space", lambda: analysis.space("ppmi"))
    timed("LSA space", lambda: analysis.space("lsa"))
    timed(
        "plain and directions layouts",
        lambda: [word_map(space, k) for k in ("plain", "directions")],
    )
    shown = timed("t-SNE layout", lambda: word_map(space, "tsne"))
    timed("clusters", lambda: find_clusters(space, shown))
    timed("documents on the map", lambda: document_points(space, shown))
    timed("trust in the map", lambda: trust.neighbours_kept(space, shown))
    timed("resampling", lambda: trust.resample_neighbours(space, word))
    timed("network", lambda: strongest_pairs(analysis))
    timed("groups", lambda: distinctive_words(analysis))
    timed("themes", lambda: analysis.themes().table)
    timed("trend", lambda: analysis.trend([word]))
    timed("first search", lambda: analysis.search(phrase))
    timed("next search", lambda: analysis.search(word))
    timed("word in context", lambda: occurrences(analysis, word))
    timed(
        "neighbours by four methods",
        lambda: [tracing.neighbours_by(analysis, word, m) for m in tracing.METHODS],
    )
    timed("dropped words", lambda: tables.dropped_table(analysis))
    timed(
        "suggestions",
        lambda: (suggestions.suggest_phrases(analysis), suggestions.suggest_variants(analysis)),
    )
    rules = replace(analysis.requested, phrases=(phrase,), ignore=(word,), negation=True)
    timed("word rules, to the new vocabulary", lambda: analyze(corpus, rules))
    timed("vocabulary as xlsx", lambda: sheets.to_xlsx(tables.vocabulary_table(analysis)))
    timed("PPMI as sparse CSV", Matrix.of(analysis, "ppmi").sparse_csv)
    timed("word2vec file", lambda: vectors.word2vec_text(space))
    timed("HTML report", lambda: html_report(space))
    timed("save and load", lambda: (save(analysis, folder / "p.lsa"), load(folder / "p.lsa")))  # type: ignore[func-returns-value]
    for name, last in (("similar", [word]), ("report", ["-o", str(folder / "report.html")])):
        command = [*COMMAND, name, str(path), *last]
        timed(
            f"`lsa-lab {name}`",
            partial(subprocess.run, command, cwd=ROOT, check=True, capture_output=True),
        )
    return seconds


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        columns = [
            time_features(DATA / name, *words, Path(folder)) for name, words in INPUTS.items()
        ]
    rows = ([step, *(f"{column[step]:.2f}" for column in columns)] for step in columns[0])
    print_table(["Seconds", *INPUTS], rows)
