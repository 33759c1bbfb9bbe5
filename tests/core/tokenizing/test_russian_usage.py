import numpy as np

from lsa_core.tokenizing.russian_usage import CASES_AT, INSIDE, SENTENCE_START, usage_of
from lsa_core.tokenizing.stream import matches, tokenize


def test_usage_by_hand():
    stream = tokenize(["Кот спит. Иди к", "Кот идет к Мурке", "", "Мурка и кот Мурки"], "words")
    usage = usage_of(stream, np.arange(len(stream.kinds)), matches(stream.column("key"), "^мур"))
    assert usage.places["кот"] == {SENTENCE_START: 2, INSIDE: 1}  # к ends another document
    assert [CASES_AT[place] for place in usage.places["мурке"]] == [["datv"]]
    assert (usage.before_noun["кот"], usage.before_noun["мурке"]) == (1 / 3, 0)
    assert stream.column("surface").filter(usage.as_name).to_pylist() == ["Мурке", "Мурки"]
