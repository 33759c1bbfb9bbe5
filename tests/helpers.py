"""Small corpora and strategies that many tests share."""

from pathlib import Path

from hypothesis import strategies as st

from lsa_core import Corpus, Settings, analyze

ROOT = Path(__file__).parents[1]
SAMPLES = ROOT / "assets" / "samples"
SENTENCE = "僕は君の笑顔が好き。君は僕の何が好き?"
NINE = (SAMPLES / "nine.txt").read_text("utf-8").splitlines()
WORDS = ["ant", "bee", "cat", "dog", "elk", "fox"]


def plain(text, **changes):
    """Analyse documents separated by ` / `, with no stop words, minimum count or smoothing."""
    settings = {"stop_words": (), "min_count": 1, "smoothing": 1} | changes
    return analyze(Corpus(text.split(" / ")), Settings(**settings))


def counts_of(analysis):
    return dict(zip(analysis.vocabulary, analysis.kept.counts.tolist(), strict=True))


def cell(analysis, matrix, word, context):
    return getattr(analysis, matrix)[analysis.numbers[word], analysis.numbers[context]]


def documents(extra=()):
    """Lists of documents, each a list of tokens; the first has a word."""
    document = st.lists(st.sampled_from([*WORDS, *extra]), max_size=12)
    return st.lists(document, min_size=1, max_size=6).map(lambda d: [["ant", *d[0]], *d[1:]])


def joined(token_lists):
    return " / ".join(" ".join(tokens) for tokens in token_lists)
