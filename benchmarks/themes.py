"""How well themes agree with people's labels, and what they cost, beside peers."""

import importlib
import multiprocessing
import os
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from importlib.util import find_spec
from statistics import mean
from typing import Any, NamedTuple
from unittest.mock import patch

import pandas as pd
from sklearn.metrics import normalized_mutual_info_score

from benchmarks import peers
from benchmarks.common import DATA, print_table
from benchmarks.speed import OURS, SCIKIT

COLLECTIONS = {"BBC": "bbc", "AG News": "agnews", "Stack Overflow": "stackoverflow"}
# Idle threads spin, which would count as CPU time. Libraries read these as they are imported.
ONE_THREAD = {f"{pool}_NUM_THREADS": "1" for pool in ("OMP", "OPENBLAS", "MKL", "NUMBA", "RAYON")}


class Method(NamedTuple):
    title: str
    assign: Callable[[list[str], int], Any]  # texts and a number of themes → each text's theme
    imports: tuple[str, ...]  # imported before the clock starts


class Scored(NamedTuple):
    agreement: float  # normalised mutual information, from 0 to 1
    cpu_seconds: float

    def __str__(self) -> str:
        return f"{self.agreement:.3f}, {self.cpu_seconds:.1f} s"


def ours(texts: list[str], count: int) -> Any:
    """Documents without a theme get -1, which is scored as one more theme."""
    from lsa_core import Corpus, analyze

    return analyze(Corpus(texts)).themes(count).main


METHODS = (
    Method("**LSA Lab**", ours, OURS),
    Method("scikit-learn, tf-idf and NMF", peers.scikit_nmf_themes, SCIKIT),
    Method("scikit-learn, LSA and k-means", peers.scikit_lsa_themes, (*SCIKIT, "sklearn.cluster")),
)
BERTOPIC = Method("BERTopic", peers.bertopic_themes, ("bertopic", "sentence_transformers", "umap"))


def score(method: Method, collection: str) -> Scored:
    """Run a method on a collection, in a process of its own."""
    spawn = multiprocessing.get_context("spawn")
    with patch.dict(os.environ, ONE_THREAD), ProcessPoolExecutor(1, spawn) as pool:
        return pool.submit(_score_here, method, collection).result()


def _score_here(method: Method, collection: str) -> Scored:
    for module in method.imports:
        importlib.import_module(module)
    table = pd.read_csv(DATA / f"topics/{collection}.csv.xz", dtype=str, keep_default_na=False)
    texts, count = table["text"].tolist(), table["topic"].nunique()
    start = time.process_time()
    themes = method.assign(texts, count)
    cpu_seconds = time.process_time() - start
    return Scored(normalized_mutual_info_score(table["topic"], themes), cpu_seconds)


def row(method: Method) -> list[object]:
    scores = [score(method, collection) for collection in COLLECTIONS.values()]
    average = Scored(mean(s.agreement for s in scores), mean(s.cpu_seconds for s in scores))
    return [method.title, *scores, average]


def main() -> None:
    has_bertopic = find_spec("bertopic") is not None
    methods = (*METHODS, BERTOPIC) if has_bertopic else METHODS
    print_table(["Agreement, CPU time", *COLLECTIONS, "Mean"], map(row, methods))
    if not has_bertopic:
        print('\nBERTopic is left out, as it is not installed: pip install -e ".[bertopic]"')
