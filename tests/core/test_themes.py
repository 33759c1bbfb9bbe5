from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics import normalized_mutual_info_score

from lsa_core import Corpus, InputError, Settings, analyze, read
from tests.helpers import NINE, plain, sample

ROOMS = "cold room / cold tea / warm room, hot tea / front desk / desk at the front"


@pytest.fixture(scope="module")
def reviews():
    return sample("reviews.csv")


def theme_of(themes, word):
    return next(row for row in range(len(themes)) if word in themes.words(row, 5))


def test_the_nine_documents_fall_into_their_two_subjects():
    themes = plain(" / ".join(NINE)).themes()
    assert themes.main.tolist() == [0] * 5 + [1] * 4
    assert list(themes.table.columns) == ["theme", "words", "documents", "share"]
    assert {"graph", "tree"} <= set(themes.words(1))


@pytest.mark.parametrize("name", ["japanese.csv", "russian.csv"])
def test_themes_agree_with_the_samples_topics(name):
    analysis = sample(name)
    assert normalized_mutual_info_score(analysis.corpus.groups, analysis.themes(6).main) > 0.9


@pytest.mark.parametrize(
    ("name", "goal"), [("bbc", 0.87), ("agnews", 0.57), ("stackoverflow", 0.74)]
)
def test_agreement_with_peoples_labels(data, name, goal):
    corpus = read(data / f"topics/{name}.csv.xz", text_columns="text", group_column="topic")
    main = analyze(corpus).themes(len(set(corpus.groups))).main
    assert normalized_mutual_info_score(corpus.groups, main) >= goal


def test_the_table_counts_the_members(reviews):
    themes = reviews.themes()
    table, members, main = themes.table, themes.members, themes.main
    assert table["documents"].tolist() == members.sum(axis=0).tolist()
    assert table["share"].tolist() == pytest.approx(members.mean(axis=0))
    assert table["share"].is_monotonic_decreasing
    assert ((main >= 0) == members.any(axis=1)).all()
    assert members[main >= 0, main[main >= 0]].all()
    assert (members.sum(axis=1) > 1).mean() > 0.1


def test_a_review_of_two_things_has_both_themes_and_filler_has_none(reviews):
    more = ["The breakfast buffet had fresh eggs and coffee. A short walk to the station.", "Good."]
    themes = analyze(Corpus([*reviews.corpus.texts, *more])).themes()
    assert themes.members[-2, [theme_of(themes, "breakfast"), theme_of(themes, "station")]].all()
    assert themes.main[-1] == -1


def test_filler_names_no_theme():
    subjects = ["cat kitten fur", "dog puppy bark", "oak elm leaf"]
    texts = [f"{s} {'edition study result' * (n % 2)}" for s in subjects for n in range(8)]
    themes = plain(" / ".join(texts)).themes(3)
    assert sorted(sorted(themes.words(row)) for row in range(3)) == sorted(
        sorted(s.split()) for s in subjects
    )


@pytest.mark.parametrize(
    "text", ["oak / elm / fir", "a cat / a cat / a cat dog", "cat dog / cat dog"]
)
def test_small_texts_get_no_more_themes_than_they_have(text):
    themes = plain(text).themes(10)
    assert 1 <= len(themes) <= len(set(text.split(" / ")))
    assert (themes.main >= 0).all()


@pytest.mark.parametrize("count", [0, 51, 2.5, True, "3"])
def test_a_bad_number_is_refused(count):
    with pytest.raises(InputError, match="from 1 to 50"):
        plain(ROOMS).themes(count)


def test_edited_themes_survive_other_settings_rules_and_readings(reviews):
    found = reviews.themes()
    food, place = theme_of(found, "breakfast"), theme_of(found, "station")
    edited = found.merged(food, into=place)
    edited = edited.renamed(edited.row(found.names[place]), "Outside").dropped(len(edited) - 1)
    outside = found.members[:, food] | found.members[:, place]
    assert len(edited) == len(found) - 2
    assert (edited.members[:, edited.row("Outside")] == outside).all()
    other = Settings(dimensions=3, window=1, word_form="stem", ignore=["breakfast"])
    again = analyze(reviews.corpus, other).themes(edited)
    assert again.names == edited.names
    assert (again.members == edited.members).all() and (again.main == edited.main).all()
    backwards = analyze(Corpus(reviews.corpus.texts[::-1])).themes(edited)
    assert (backwards.members[::-1] == edited.members).all()


@pytest.mark.parametrize(
    ("lists", "documents"),
    [
        ({"any_of": ["Rooms", "tea"]}, [0, 1, 2]),
        ({"all_of": ["room", "tea"]}, [2]),
        ({"any_of": ["room", "tea"], "none_of": ["cold"]}, [2]),
        ({"any_of": ["cold", "warm"], "all_of": "room"}, [0, 2]),
        ({"any_of": ["front desk"]}, [3]),
        ({"any_of": ["room cold", "zebra"]}, []),
    ],
)
def test_word_lists(lists, documents):
    themes = plain(ROOMS).themes([]).with_word_list("Mine", **lists)
    assert np.flatnonzero(themes.members[:, 0]).tolist() == documents
    assert themes.table["share"].tolist() == [len(documents) / 5]
    assert themes.unmatched(0) == ([] if documents else ["room cold", "zebra"])


def test_a_word_list_follows_the_word_rules():
    analysis = plain(ROOMS)
    themes = analysis.themes([]).with_word_list("Heat", ["warm"])
    merged = analyze(analysis.corpus, replace(analysis.requested, merge={"cold": "warm"}))
    assert merged.themes(themes).table["documents"].tolist() == [3]


def test_a_found_theme_becomes_the_documents_with_its_words(reviews):
    found = reviews.themes()
    food = theme_of(found, "breakfast")
    listed, words = found.as_word_list(food), set(found.words(food, 10))
    holds = [bool(words & set(reviews.tokens(d))) for d in range(len(reviews.corpus))]
    assert listed.members[:, listed.row(found.names[food])].tolist() == holds


def test_edits_that_cannot_be_made_say_why():
    themes = plain(ROOMS).themes([]).with_word_list("A", ["tea"]).with_word_list("B", ["room"])
    for edit, message in [
        (lambda: themes.renamed(0, "B"), "already"),
        (lambda: themes.renamed(0, " "), "name"),
        (lambda: themes.merged(1, 1), "different"),
        (lambda: themes.dropped(2), "no theme 2"),
        (lambda: themes.with_word_list("C", none_of=["tea"]), "at least one"),
        (lambda: themes.with_word_list("C", ["\ud800"]), "list takes"),
    ]:
        with pytest.raises(InputError, match=message):
            edit()
