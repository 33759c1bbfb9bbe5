import pytest
from hypothesis import given
from hypothesis import strategies as st

from lsa_core import Corpus, InputError, Settings, analyze
from lsa_core.passages import read_tokens
from lsa_core.tables import vocabulary_table
from lsa_core.tokenizing.filter import Reason
from tests.helpers import counts_of, plain


def test_merge_counts_and_queries():
    analysis = plain("子供と子ども / 子どもの本", merge={"子ども": "子供"})
    assert vocabulary_table(analysis).iloc[0].tolist() == ["子供", 3, 2]
    assert analysis.search("子ども", rank="keywords")["matched"].tolist() == [("子供",)] * 2


def test_merges_chain_but_do_not_circle():
    assert counts_of(plain("ant bee cats", merge=[("ant", "bee"), ("bee", "Cats")])) == {"cat": 3}
    with pytest.raises(InputError, match="circle"):
        plain("ant bee", merge=[("ant", "bee"), ("bee", "ant")])


def test_ignoring_a_label_spares_its_own_base_form():
    assert plain("founded finds", ignore=["found"]).tokens(0) == ["find"]
    assert plain("cats dogs", ignore=["Cats"]).tokens(0) == ["dog"]


def test_rules_that_match_nothing_are_named():
    rules = {"ignore": ["cats", "elk"], "merge": {"dog": "pet"}, "phrases": ["dog cat", "cat dog"]}
    assert plain("cat / dog / cat dog", **rules).stages.words.verdicts.idle == ("elk", "dog cat")


def test_restoring_beats_every_filter():
    settings = Settings(stop_words=["the"], min_count=2, max_vocabulary=3, keep=["the", "elk"])
    analysis = analyze(Corpus(["the cat cat cat dog dog elk"]), settings)
    assert analysis.vocabulary == ["the", "cat", "elk"]


@given(st.lists(st.text("ant be-猫が\u200b.", min_size=1, max_size=8), min_size=5, max_size=5))
def test_odd_rules_give_a_result_or_a_refusal(words):
    rules = {"ignore": words[:1], "keep": words[1:2], "merge": [words[2:4]], "phrases": words[4:]}
    try:
        analysis = plain("zebra ant be-ant. / ant 猫が", **rules)
    except InputError as error:
        assert "setting" in str(error)
    else:
        assert "zebra" in analysis.vocabulary
        assert all(analysis.vocabulary)


def test_every_token_has_its_reason():
    text = "Does the cat, a cat, eat 12 figs " + "z" * 61
    settings = Settings(
        stop_words=["does", "The"], min_count=2, min_length=2, digits="drop-any", ignore=["eat"]
    )
    tokens = read_tokens(analyze(Corpus([text]), settings), 0, 0, 99)
    assert [(text[t.start : t.end][:4], t.reason) for t in tokens] == [
        ("Does", Reason.STOP_WORD),
        ("the", Reason.STOP_WORD),
        ("cat", Reason.KEPT),
        (",", Reason.PUNCTUATION),
        ("a", Reason.SHORT),
        ("cat", Reason.KEPT),
        (",", Reason.PUNCTUATION),
        ("eat", Reason.IGNORED),
        ("12", Reason.DIGITS),
        ("figs", Reason.RARE),
        ("zzzz", Reason.LONG),
    ]
