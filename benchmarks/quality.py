"""Search and similarity with default settings, against people's judgements and beside peers."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import Stemmer
from scipy.stats import pearsonr, spearmanr
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics.pairwise import cosine_similarity

from benchmarks import peers
from benchmarks.common import DATA, lines, print_table
from lsa_core import Corpus, InputError, analyze
from lsa_core.analysis import Analysis
from lsa_core.search import similarity_table
from lsa_core.stages.ranking import RANKINGS, Ranking

Judged = list[tuple[str, set[int]]]  # each query with its relevant documents
_MADE_QUERIES = 200  # for a collection that has none of its own


def mean_average_precision(rank: Callable[[str], Any], queries: Judged) -> float:
    precisions = []
    for query, relevant in queries:
        hits = np.isin(rank(query), list(relevant))
        precisions.append((hits.cumsum() / np.arange(1, len(hits) + 1))[hits].sum() / len(relevant))
    return float(np.mean(precisions))


def collection(name: str) -> tuple[list[str], Judged]:
    documents, queries, pairs = (
        [line.split("\t") for line in lines(f"retrieval/{name}/{part}.tsv")]
        for part in ("docs", "queries", "qrels")
    )
    numbers = {key: number for number, (key, _text) in enumerate(documents)}
    relevant = defaultdict(set)
    for query, document in pairs:
        relevant[query].add(numbers[document])
    return [text for _key, text in documents], [(q, relevant[k]) for k, q in queries if relevant[k]]


def known_items(documents: list[str]) -> Judged:
    """Queries of two of a document's words. Relevant are the documents that hold both."""
    words = [set(peers.words(text)) for text in documents]
    random = np.random.default_rng(0)
    usable = [sorted(found) for found in words if len(found) > 1]
    queries = [random.choice(usable[i], 2, replace=False) for i in random.choice(len(usable), 150)]
    return [(" ".join(q), {d for d, own in enumerate(words) if own >= set(q)}) for q in queries]


def openings(texts: list[str], full_stop: str) -> tuple[list[str], Judged]:
    """Each text without its first sentence or headline, which is the query that should find it."""
    pairs = [text.split(full_stop, 1) for text in texts if full_stop in text.rstrip(full_stop)]
    return [rest for _first, rest in pairs], [(pairs[n][0], {n}) for n in range(_MADE_QUERIES)]


def half_remembered(texts: list[str]) -> tuple[list[str], Judged]:
    """A text is sought by three of its words, and one from anywhere in the collection."""
    random, words = np.random.default_rng(0), [peers.words(text) for text in texts]
    everything = [word for own in words for word in own]
    queries = []
    for number in random.choice(len(texts), _MADE_QUERIES).tolist():
        own = random.choice(sorted(set(words[number])), 3, replace=False)
        queries.append((" ".join([*own, everything[random.integers(len(everything))]]), {number}))
    return texts, queries


def same_topic(table: pd.DataFrame, size: int) -> tuple[list[str], Judged]:
    """The first texts as documents and the next as queries. Relevant are those of its topic."""
    documents, queries = table[:size], table[size : size + _MADE_QUERIES]
    members = {topic: set(rows.index) for topic, rows in documents.groupby("topic")}
    return documents["text"].tolist(), [(q.text, members[q.topic]) for q in queries.itertuples()]


def bm25_on_stems(documents: list[str]) -> Callable[[str], Any]:
    """The baseline, from scikit-learn's words and Snowball's stems. It uses none of our code."""
    stemmer, k1, b = Stemmer.Stemmer("english"), 1.2, 0.75
    counter = CountVectorizer(analyzer=lambda text: stemmer.stemWords(peers.words(text)))
    counts = counter.fit_transform(documents).tocoo()
    lengths, holders = np.bincount(counts.row, counts.data, len(documents)), np.bincount(counts.col)
    idf = np.log(1 + (len(documents) - holders + 0.5) / (holders + 0.5))
    damping = k1 * (1 - b + b * lengths[counts.row] / lengths.mean())
    counts.data = idf[counts.col] * counts.data * (k1 + 1) / (counts.data + damping)
    weights = counts.tocsr()
    return lambda query: np.argsort(
        -(weights @ counter.transform([query]).toarray()[0]), kind="stable"
    )


def ranking(analysis: Analysis, rank: Ranking, query: str) -> Any:
    with suppress(InputError):
        return analysis.search(query, len(analysis.corpus), rank)["document"]
    return []


def retrieval(title: str, goal: str, documents: list[str], queries: Judged) -> list[str]:
    analysis = analyze(Corpus(documents))
    ours = [mean_average_precision(partial(ranking, analysis, r), queries) for r in RANKINGS]

    def peer(vectors: peers.Vectors) -> float:
        corpus = vectors(documents)
        return mean_average_precision(
            lambda query: np.argsort(-cosine_similarity(vectors([query]), corpus)[0]), queries
        )

    bm25 = mean_average_precision(bm25_on_stems(documents), queries)
    return [title, goal, _ours(ours), f"BM25 on stems {bm25:.3f}, {_peers(peer, documents)}"]


def lee() -> list[str]:
    background, texts = (
        lines(f"judgements/lee{part}.cor", "latin-1") for part in ("_background", "")
    )
    pairs = np.triu_indices(len(texts), 1)
    human = np.loadtxt(DATA / "judgements/lee_similarities.txt")[pairs]
    analysis = analyze(Corpus(background))
    ours = [pearsonr(similarity_table(analysis, texts, r)[pairs], human)[0] for r in RANKINGS]

    def peer(vectors: peers.Vectors) -> float:
        return pearsonr(cosine_similarity(vectors(texts))[pairs], human)[0]

    return ["Lee's 50 documents, Pearson", "0.60", _ours(ours), _peers(peer, background)]


def word_similarity() -> list[str]:
    texts = lines("en/wikipedia.txt.xz")
    rated = [
        line.lower().split("\t") for line in lines("judgements/wordsim353.tsv") if line[0] != "#"
    ]

    def score(similarity: Callable[[str, str], float]) -> str:
        found = []
        for first, second, human in rated:
            with suppress(InputError, KeyError):
                found.append((similarity(first, second), float(human)))
        return f"{spearmanr(found)[0]:.3f} on {len(found) / len(rated):.0%} of pairs"

    ours = score(analyze(Corpus(texts)).space("ppmi").similarity)
    theirs = score(peers.hyperhyper(texts, 100).similarity)
    return ["WordSim-353, Spearman", "0.66", f"**{ours}**", f"hyperhyper {theirs}"]


def _ours(scores: list[float]) -> str:
    return "**{:.3f}** (LSA alone {:.3f}, keywords alone {:.3f})".format(*scores)


def _peers(score: Callable[[peers.Vectors], float], documents: list[str]) -> str:
    trained = {"scikit-learn LSA": peers.scikit_lsa, "gensim LSI": peers.gensim_lsi}
    return ", ".join(
        f"{name} {score(train(documents, 100, True)):.3f}" for name, train in trained.items()
    )


def rows() -> Iterator[list[str]]:
    yield retrieval("MED, mean average precision", "0.71", *collection("med"))
    yield retrieval("Cranfield, mean average precision", "0.38", *collection("cranfield"))
    yield retrieval("CACM, mean average precision", "0.35", *collection("cacm"))
    titles = lines("en/all_book_titles.txt")
    yield retrieval("Two-word queries on 2,373 titles", "", titles, known_items(titles))
    news, articles, questions = (
        pd.read_csv(DATA / f"topics/{name}.csv.xz") for name in ("agnews", "bbc", "stackoverflow")
    )
    yield retrieval("AG News, a summary by its headline", "", *openings(list(news["text"]), ". "))
    sought = half_remembered(list(articles["text"]))
    yield retrieval("BBC, an article by three of its words and a stray one", "", *sought)
    yield retrieval("Stack Overflow, titles with the same tag", "", *same_topic(questions, 5_000))
    yield lee()
    yield word_similarity()


def main() -> None:
    print_table(["Measure", "Goal", "LSA Lab", "Peers, 100 dimensions"], rows())
