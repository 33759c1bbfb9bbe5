import pytest

from lsa_core import Corpus, Settings, analyze
from lsa_core.tokenizing.stop_words import built_in_stop_words
from tests.helpers import counts_of

NEWS = [
    "The US sent experts to the WHO meeting in May.",
    "IT staff at the clinic keep records of AIDS patients.",
    "First aid courses are held in Wales every spring.",
    "A probe landed on Mars after seven months of flight.",
    "Well-being of the nurses matters to us, who may need it.",
]


def read(texts, **changes):
    settings = {"language": "en", "stop_words": built_in_stop_words(), "min_count": 1} | changes
    return analyze(Corpus(texts), Settings(**settings))


def test_acronyms_and_names_stay_apart_from_common_words():
    counts = counts_of(read(NEWS))
    for word in ("US", "WHO", "IT", "AIDS", "aid", "Wales", "Mars", "May", "well-being"):
        assert counts[word] == 1
    assert not counts.keys() & {"us", "who", "it", "may", "wale", "mar", "well"}


@pytest.mark.parametrize(
    ("texts", "words"),
    [
        (["they flew to Turkey and ate turkey"], "fly Turkey eat turkey"),
        (["the WHO's report", "Wales’s coast"], "WHO report Wales coast"),
        (["A History of Wales", "Life on Mars"], "history Wales life Mars"),
        (["we beat the Rangers twice", "Rangers lost"], "beat Rangers twice lose"),
        (
            ["a disorder (SAD) of winter", "lamps help SAD patients"],
            "disorder SAD winter lamp help patient",
        ),
        # Capitals that show nothing.
        (["Cats and Dogs", "Modern Methods"], "cat dog modern method"),
        (["PLEASE HELP US", "WHO DID IT"], "please help"),
        (["it was VERY dark, and I LOVED the stars"], "dark love star"),
        (["May we come in? Will you wait?"], "come wait"),
        (
            ["Results: Students liked it", "the Students said that students and a student won"],
            "result student like say win",
        ),
    ],
)
def test_the_evidence_of_capitals(texts, words):
    assert read(texts).vocabulary == words.split()


def test_queries_and_rules_find_the_same_words():
    analysis = read(NEWS)
    for query, document in (("US", 0), ("aids", 1), ("aid", 2), ("wales", 2), ("Mars probes", 3)):
        assert analysis.search(query, rank="keywords")["document"].tolist() == [document]
    ruled = counts_of(read(NEWS, ignore=["US", "wales"], merge={"AIDS": "hiv"}))
    assert (ruled.keys() & {"US", "Wales", "AIDS"}, ruled["hiv"], ruled["aid"]) == (set(), 1, 1)


def test_the_textbook_presets_lower_case_everything():
    vocabulary = analyze(Corpus(NEWS), Settings.preset("textbook-ppmi")).vocabulary
    assert {"us", "aids", "wales"} <= set(vocabulary)
