from lsa_core import Corpus, analyze
from lsa_core.company import Company
from lsa_core.grouping import grouping


def test_only_near_words_in_documents_with_the_word_count():
    far = "room " + "ant " * 5 + "dirty"
    texts = ["dirty room"] * 10 + [far, "dirty bee"] + ["room clean"] * 10
    analysis = analyze(Corpus(texts, columns={"side": list("a" * 12 + "b" * 10)}))
    company = Company(analysis, grouping(analysis.corpus, "side"), "rooms")
    assert company.comparison.groups.sizes.tolist() == [11, 10]
    found = company.table(5)[["group", "word", "documents"]].to_numpy().tolist()
    assert found == [["a", "dirty", 10], ["a", "ant", 1], ["b", "clean", 10]]
    assert company.passage(0, 3).marks == ((0, 5, 1), (6, 10, 0))


def test_the_first_and_last_words_of_the_text_are_near_only_once():
    analysis = analyze(Corpus(["dirty room", "room clean"], columns={"side": ["a", "b"]}))
    company = Company(analysis, grouping(analysis.corpus, "side"), "room")
    assert company.comparison.cases.words.tolist() == [1, 1]
