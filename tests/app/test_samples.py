import pandas as pd
import pytest
from scipy.stats import fisher_exact

from lsa_app.samples import sample_corpus
from tests.helpers import SAMPLES

# Small enough to stay under 5% after allowing for a thousand words tested.
PLAIN = 0.05 / 1000


@pytest.fixture(scope="module")
def reviews():
    return pd.read_csv(SAMPLES / "reviews.csv", parse_dates=["date"])


def test_the_reviews_are_read_whole_and_grouped_by_trip(reviews):
    corpus = sample_corpus("reviews")
    assert list(corpus.texts) == list(reviews["review"])
    assert len(set(corpus.texts)) == 300
    assert corpus.group_name == "trip"
    assert list(corpus.columns) == ["rating", "date", "trip"]
    assert set(corpus.columns["rating"]) == set("12345")
    assert set(corpus.columns["trip"]) == {"Business", "Couple", "Family", "Solo"}


@pytest.mark.parametrize(
    ("word", "where"),
    [
        ("noise", "rating <= 2"),
        ("dirty", "rating <= 2"),
        ("wi-fi", "date.dt.year == 2023"),
        ("construction", "date.dt.year == 2024"),
        ("pool", "trip == 'Family'"),
        ("desk", "trip == 'Business'"),
    ],
)
def test_the_reviews_hold_differences_worth_finding(reviews, word, where):
    says_it = reviews["review"].str.contains(rf"\b{word}\b", case=False)
    counts = pd.crosstab(says_it, reviews.eval(where))
    assert fisher_exact(counts, alternative="greater").pvalue < PLAIN
