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


def scikit_nmf_themes(texts: list[str], count: int) -> Any:
    from sklearn.decomposition import NMF
    from sklearn.feature_extraction.text import TfidfVectorizer

    weights = TfidfVectorizer(max_df=0.95, min_df=2, stop_words="english").fit_transform(texts)
    return NMF(count, random_state=0).fit_transform(weights).argmax(axis=1)


def scikit_lsa_themes(texts: list[str], count: int) -> Any:
    from sklearn.cluster import KMeans
    from sklearn.decomposition import TruncatedSVD
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import Normalizer

    return make_pipeline(
        TfidfVectorizer(max_df=0.5, min_df=5, stop_words="english"),
        TruncatedSVD(100, random_state=0),
        Normalizer(),
        KMeans(count, n_init=10, random_state=0),
    ).fit_predict(texts)


def bertopic_themes(texts: list[str], count: int) -> Any:
    """k-means takes the place of HDBSCAN, which cannot be given a number of themes."""
    from bertopic import BERTopic
    from sentence_transformers import SentenceTransformer
    from sklearn.cluster import KMeans
    from umap import UMAP

    model = BERTopic(
        embedding_model=SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu"),
        # BERTopic's own settings for UMAP, with a seed.
        umap_model=UMAP(
            n_neighbors=15, n_components=5, min_dist=0.0, metric="cosine", random_state=0
        ),
        hdbscan_model=KMeans(count, n_init=10, random_state=0),
    )
    return model.fit_transform(texts)[0]


def janome_loop(texts: list[str]) -> Counter[str]:
    from janome.tokenizer import Tokenizer

    tokenize: Any = Tokenizer().tokenize
    tokens = (token for text in texts for token in tokenize(text))
    return Counter(
        t.base_form for t in tokens if t.part_of_speech.startswith(("名詞", "動詞", "形容詞"))
    )
