import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lsa_core import Corpus, InputError, Settings, analyze
from lsa_core.passages import occurrences
from lsa_core.suggestions import suggest_phrases, suggest_variants
from lsa_core.tables import vocabulary_table
from tests.helpers import WORDS, counts_of, documents, joined, plain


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
    assert plain("cat / dog / cat dog", **rules).words.idle == ["elk", "dog cat"]


def test_restoring_beats_every_filter():
    settings = Settings(stop_words=["the"], min_count=2, max_vocabulary=3, keep=["the", "elk"])
    analysis = analyze(Corpus(["the cat cat cat dog dog elk"]), settings)
    assert analysis.vocabulary == ["the", "cat", "elk"]


@pytest.mark.parametrize(
    ("text", "phrase", "tokens"),
    [
        (
            "I love New York and new-york, not York",
            "new york",
            "i|love|new york|and|new york|not|york",
        ),
        ("neural networks", "Neural network", "neural network"),
        ("apart a part", "a part", "apart|a part"),
        ("ha ha ha", "ha ha", "ha ha|ha"),
        ("new / york", "new york", "new"),
        ("по железной дороге", "железная дорога", "по|железная дорога"),
        ("機械学習と機械の学習", "機械学習", "機械学習|機械|学習"),
    ],
)
def test_phrases(text, phrase, tokens):
    assert plain(text, phrases=[phrase]).tokens(0) == tokens.split("|")


def test_phrase_spans_stop_words_and_reaches_queries():
    text = "State of the Art methods / old methods"
    analysis = plain(text, phrases=["state of the art"], stop_words=["of", "the"])
    assert analysis.search("the state of the art", rank="keywords")["document"].tolist() == [0]
    assert occurrences(analysis, "State of the art")[0].marks == ((0, 16, 0),)


@given(documents(), st.lists(st.sampled_from(WORDS[:3]), min_size=2, max_size=3))
def test_phrases_match_plain_replacement(token_lists, phrase):
    analysis = plain(joined(token_lists), phrases=[" ".join(phrase)])
    for number, tokens in enumerate(token_lists):
        expected = re.sub(" ".join(phrase), "_".join(phrase), " ".join(tokens)).split()
        assert [word.replace(" ", "_") for word in analysis.tokens(number)] == expected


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


@pytest.mark.parametrize("tokenizer", ["janome", "mecab"])
@pytest.mark.parametrize(
    ("texts", "word"),
    [
        (
            "満足しない / 満足しません / 満足しなかった / 満足していない / 満足しませんでした",
            "満足しない",
        ),
        ("満足する / 満足しました / 満足しなければならない", "満足"),
        ("行かない / 行きません / 行かなかった", "行かない"),
        ("行く / 行きませんか / 行かないといけない / 行くかもしれない", "行く"),
        ("高くない / 高くはありません / 高くなかった", "高くない"),
        ("便利ではない / 便利じゃない / 便利ではありません", "便利でない"),
        ("食べない / 食べません", "食べない"),
    ],
)
def test_negation(tokenizer, texts, word):
    analysis = plain(texts, negation=True, tokenizer=tokenizer)
    assert {analysis.tokens(number)[0] for number in range(len(analysis.corpus))} == {word}


def test_negation_is_off_unless_asked():
    assert plain("満足しない").tokens(0)[0] == "満足"


def test_suggestions_come_with_counts_and_change_nothing():
    analysis = plain(
        "機械学習を学ぶ子供 / 子どもと機械学習 / 子供の機会 / 分かる / わかった / 分かります"
    )
    assert suggest_phrases(analysis).to_numpy().tolist() == [["機械学習", 2]]
    variants = [["子ども", "子供", 1, 2], ["わかる", "分かる", 1, 2]]
    assert sorted(suggest_variants(analysis).to_numpy().tolist()) == sorted(variants)
    assert "機械学習" not in analysis.vocabulary
    english = plain("the United States flag / old United States / United States map / red, map")
    assert suggest_phrases(english).to_numpy().tolist() == [["united states", 3]]
