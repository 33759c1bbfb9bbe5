"""The Learn page: predictions, awkward texts, and values that come from a link."""

import re
import sys
import tomllib
from string import Formatter

import pytest

from lsa_app.lessons.loading import lesson_templates, lessons
from lsa_app.state import display
from lsa_core.teaching import word2vec
from tests.app.lessons.learn_page import look, open_learn, options, predict, prose, use
from tests.helpers import ROOT

SECOND_PARTS = {"lsa": "meanings", "predicting": "word2vec", "embeddings": "models"}


@pytest.fixture
def app():
    return open_learn()


@pytest.mark.parametrize(
    ("lesson", "right", "answer"),
    [
        ("vectors", "3", "**3**"),  # the dog, dog the, the dog
        ("ppmi", "cream", "**4.64**"),  # log₂(2 × 100 / (4 × 2))
        ("pca", "75% to 90%", "**84.3%**"),  # covariance [[2.8, 2.0], [2.0, 3.04]]
        ("low-rank", "4", "83.4%"),  # the paper's singular values
        ("cosine", "dog", "The nearest of them is ` dog `"),
        ("lsa", "Over 0.8", "**0.89**"),
        ("predicting", "1% to 10%", "3,326 of 90,000"),
    ],
)
def test_the_answer_comes_only_after_a_prediction(app, lesson, right, answer):
    assert answer not in prose(look(app, lesson=lesson))
    assert not app.main.slider
    next(button for button in options(app) if right not in button.label).click()
    assert "Not quite." in prose(look(app))
    assert answer in prose(app)
    next(button for button in app.main.button if button.label == "Ask again").click()
    assert "Right." in prose(predict(look(app), right))
    assert not app.main.warning


def test_another_text_needs_another_prediction(app):
    predict(look(app, lesson="vectors"))
    assert "` 僕 `, column ` 君 `" in prose(look(app, **{"lesson1-example": 1}))
    assert "Right." in prose(predict(app, "2"))


@pytest.mark.parametrize(
    ("texts", "refused"),
    [
        (["oak", "elm"], set(lessons()) - {"low-rank"}),
        (["cats chase mice"], {"low-rank", "lsa", "predicting", "embeddings"}),
        (["word count"] * 30, set(lessons()) - {"vectors"}),
        (["comet", "sun moon sky", "sun star", ""], {"predicting", "embeddings"}),
    ],
)
def test_awkward_texts_are_taught_or_refused_with_a_reason(app, texts, refused):
    use(app, texts)
    for key, lesson in lessons().items():
        look(app, lesson=key)
        assert bool(options(app)) == (key not in refused), key
        if key in refused:
            assert "Turn off “Use my text”" in app.main.warning[0].value
        else:
            predict(app)
            if key in SECOND_PARTS:
                look(app, **{f"lesson{lesson.number}-part": SECOND_PARTS[key]})


def test_a_large_text_is_cut_and_the_page_says_so(app):
    use(app, ["red fox runs far " * 500] * 150)
    assert "only the first 1 MB of your 1.3 MB" in prose(look(app))


def test_no_value_from_a_link_breaks_a_lesson(app):
    for key, lesson in lessons().items():
        predict(look(app, lesson=key))
        guess = display.GUESS[lesson.number].name
        names = {name for name in display.CONTROLS if name.startswith(f"lesson{lesson.number}-")}
        for value in (10**30, -1, "<b>\ud800", [{}], True):
            look(app, **dict.fromkeys(names - {guess}, value))
            assert "Ask again" in [button.label for button in app.main.button]
        assert options(look(app, **{guess: "f" * 7}))
    assert options(look(app, lesson=["worksheet"]))
    look(app, **{"lesson": "worksheet", "lesson-sheet": "x" * 999, "lesson-sheet-window": 0})
    assert "Shorten it" in app.main.warning[0].value


def test_word2vec_trains_only_on_request(app, monkeypatch):
    pytest.importorskip("gensim")
    calls, train = [], word2vec.train
    monkeypatch.setattr(word2vec, "train", lambda analysis: calls.append(1) or train(analysis))
    predict(look(app, **{"lesson": "predicting", "lesson7-part": "word2vec", "trained": True}))
    assert not calls
    next(button for button in app.main.button if button.label == "Train Word2Vec").click()
    assert "Words in both lists" in prose(look(app))


def test_without_gensim_the_lesson_says_how_to_install_it(app, monkeypatch):
    monkeypatch.setitem(sys.modules, "gensim", None)
    predict(look(app, **{"lesson": "predicting", "lesson7-part": "word2vec"}))
    assert app.main.code[0].value == 'pip install ".[gensim]"'


def test_every_string_is_offered_for_translation():
    expected = set()
    for path in (ROOT / "assets" / "lessons").iterdir():
        data = tomllib.loads(path.read_text("utf-8"))
        strings = [*data["text"].values(), *(example["title"] for example in data["examples"])]
        expected |= {(path.name, string) for string in strings}
    assert set(lesson_templates()) == expected


def test_no_result_is_typed_into_a_lesson():
    for file, template in lesson_templates():
        typed = " ".join(literal for literal, *_field in Formatter().parse(template))
        # 0, 1 and 2 belong to the definitions; 3.13 is a version of Python.
        assert set(re.findall(r"\d+(?:\.\d+)?", typed)) <= {"0", "1", "2", "3.13"}, file


def test_every_lesson_can_be_chosen():
    assert all(display.LESSON.kind.accepts(key) for key in lessons())
    assert list(display.GUESS) == [lesson.number for lesson in lessons().values()]
