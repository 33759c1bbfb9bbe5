"""Small corpora and strategies that many tests share."""

from pathlib import Path

import pytest
from hypothesis import strategies as st

from lsa_core import Corpus, Settings, analyze, read

ROOT = Path(__file__).parents[1]
SAMPLES = ROOT / "assets" / "samples"
SENTENCE = "僕は君の笑顔が好き。君は僕の何が好き?"
NINE = (SAMPLES / "nine.txt").read_text("utf-8").splitlines()
PETS = "the cat drinks milk / the cat likes fish / the dog likes fish / a dog drinks milk / a comet"
WORDS = ["ant", "bee", "cat", "dog", "elk", "fox"]
JAPANESE = pytest.mark.parametrize("tokenizer", ["janome", "mecab"])
ODD_TEXT = st.text(
    "ab Cé\u0301'’-.,\"ﬁ™\n\t\r\x00\u00ad\u200b\u3000ёЙ猫がかﾞｶ\u3099。①😀_1", max_size=30
)


def plain(text, **changes):
    """Analyse documents separated by ` / `, with no stop words, minimum count or smoothing."""
    settings = {"stop_words": (), "min_count": 1, "smoothing": 1} | changes
    return analyze(Corpus(text.split(" / ")), Settings(**settings))


def sample(name="titles.csv", **changes):
    return analyze(read(SAMPLES / name), Settings(**changes))


def counts_of(analysis):
    return dict(zip(analysis.vocabulary, analysis.stages.vocabulary.counts.tolist(), strict=True))


def cell(analysis, matrix, word, context):
    return getattr(analysis, matrix)[
        analysis.stages.vocabulary.rows[word], analysis.stages.vocabulary.rows[context]
    ]


def documents(extra=()):
    """Lists of documents, each a list of tokens; the first has a word."""
    document = st.lists(st.sampled_from([*WORDS, *extra]), max_size=12)
    return st.lists(document, min_size=1, max_size=6).map(lambda d: [["ant", *d[0]], *d[1:]])


def joined(token_lists):
    return " / ".join(" ".join(tokens) for tokens in token_lists)
