"""The same work done with other libraries, the way their documentation does it."""

import tempfile
from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

Vectors = Callable[[list[str]], Any]
VOCABULARY = 30_000


@cache
def _analyzer() -> Callable[[str], list[str]]:
    from sklearn.feature_extraction.text import CountVectorizer

    return CountVectorizer(stop_words="english").build_analyzer()


def words(text: str) -> list[str]:
    return _analyzer()(text)


def scikit_lsa(texts: list[str], dimensions: int, stop_words: bool = False) -> Vectors:
    from sklearn.decomposition import TruncatedSVD
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_pipeline

    vectorizer = TfidfVectorizer(
        max_features=VOCABULARY, stop_words="english" if stop_words else None
    )
    return make_pipeline(vectorizer, TruncatedSVD(dimensions, random_state=0)).fit(texts).transform


def gensim_lsi(texts: list[str], dimensions: int, stop_words: bool = False) -> Vectors:
    from gensim import corpora, matutils, models, utils

    split = words if stop_words else utils.simple_preprocess
    tokens = [split(text) for text in texts]
    dictionary = corpora.Dictionary(tokens)
    dictionary.filter_extremes(no_below=1, no_above=1, keep_n=VOCABULARY)
    tfidf = models.TfidfModel(dictionary=dictionary)
    bags = [dictionary.doc2bow(document) for document in tokens]
    lsi = models.LsiModel(tfidf[bags], dimensions, dictionary, random_seed=0)
    return lambda new: (
        matutils.corpus2dense(
            [lsi[tfidf[dictionary.doc2bow(split(text))]] for text in new], dimensions
        ).T
    )


def hyperhyper(texts: list[str], dimensions: int) -> Any:
    import hyperhyper as hy

    corpus = hy.Corpus.from_texts(texts, keep_n=VOCABULARY)
    with tempfile.TemporaryDirectory() as folder:
        bunch = hy.Bunch(Path(folder) / "bunch", corpus)
        return bunch.svd(
            dim=dimensions, pair_args={"window": 5}, keyed_vectors=True, evaluate=False
        )


def janome_loop(texts: list[str]) -> Counter[str]:
    from janome.tokenizer import Tokenizer

    tokenize: Any = Tokenizer().tokenize
    tokens = (token for text in texts for token in tokenize(text))
    return Counter(
        t.base_form for t in tokens if t.part_of_speech.startswith(("名詞", "動詞", "形容詞"))
    )
