"""Every section of every page, on ordinary and on awkward texts."""

import pytest
from streamlit.testing.v1 import AppTest

from lsa_app.samples import SAMPLES
from lsa_app.state.visitor import Work
from lsa_core import Corpus, Settings
from tests.helpers import ROOT

VIEWS = [
    ("text", {"open-documents": True}),
    ("tokens", {"token": [0, 0], "open-tokens": True, "only-focus": True, "open-settings": True}),
    *(("tokens", {"tab-tokens": tab}) for tab in ("vocabulary", "dropped", "rules")),
    ("cooccurrence", {"rows": "partners", "open-table-cooccurrence": True}),
    *(("cooccurrence", {"tab-counts": tab}) for tab in ("documents", "network", "groups")),
    ("ppmi", {"rows": "chosen"}),
    ("svd", {"space": "lsa"}),
    ("svd", {"tab-svd": "vectors"}),
    ("map", {"documents": True, "3d": True, "open-table-map": True}),
    ("map", {"space": "lsa", "selection": {"documents": [0]}, "axis-0": 2, "clusters": 3}),
    *(("search", {"tab-search": tab}) for tab in ("search", "why", "methods", "texts")),
]
AWKWARD = {
    "no co-occurrence": ["oak", "elm"],
    "one document": ["cats chase mice"],
    "a word without context": ["comet", "sun moon", "sun star", ""],
    "identical documents": ["word count"] * 30,
    "one long line": ["2020 red fox, 7 blue hens. " * 500],
}


def start():
    return AppTest.from_file(str(ROOT / "app.py"), default_timeout=60).run()


def go(app, page, **view):
    app.session_state.visitor.view = view
    app.switch_page(f"pages/{page}.py").run()
    assert not app.exception, (page, view, app.exception[0].stack_trace)
    return app


def use(app, texts, **settings):
    app.session_state.visitor.open(Work(Corpus(texts), Settings(**settings)))
    return app.run()


def tour(app):
    """Visit every view with a focus word and a traced cell. Returns the warnings."""
    guest, warnings = app.session_state.visitor, []
    words = guest.analysis.vocabulary[:2]
    for page, view in VIEWS:
        guest.focus = words[0]
        warnings += [warning.value for warning in go(app, page, **view, cell=words).warning]
    return warnings


@pytest.mark.parametrize("sample", SAMPLES)
def test_samples_on_every_page(sample):
    app = start()
    app.selectbox("sample").select(sample).run()
    assert app.session_state.visitor.work.source.sample == sample
    expected = ("group column", "LSA compares documents", "Give from 2")
    assert [w for w in tour(app) if not any(text in w for text in expected)] == []


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_texts_get_messages_and_no_exception(name):
    app = use(start(), AWKWARD[name])
    assert app.session_state.visitor.work.corpus.texts == tuple(AWKWARD[name])
    warnings = " ".join(tour(app))
    assert ("No words co-occur" in warnings) == (name == "no co-occurrence")


def test_a_setting_that_leaves_nothing_is_taken_back():
    app = go(start(), "map", **{"open-settings": True})
    app.number_input("sidebar-min_count").set_value(9_000).run()
    assert "Lower the minimum count" in app.error[0].value
    assert app.number_input("sidebar-min_count").value == 2


def test_rules_outlive_presets_and_undo_in_order():
    app = use(start(), ["cats chase mice", "dogs chase cats"])
    guest = app.session_state.visitor
    for word in ("Cats", "dog"):
        app.text_input("focus").input(word).run()
        next(button for button in app.sidebar.button if button.label == "Ignore").click().run()
    app.selectbox("preset").select("textbook-lsa").run()
    assert guest.analysis.vocabulary == ["chase", "mouse"]
    guest.undo_rule()
    app.run()
    assert guest.work.settings == Settings.preset("textbook-lsa", ignore=["cat"])


def test_own_text_and_stop_list_outlive_samples_and_presets():
    app = use(start(), ["cats chase mice", "dogs chase cats"], stop_words=["chase"], ignore=["dog"])
    guest = app.session_state.visitor
    for sample in ("nine", "titles"):
        app.selectbox("sample").select(sample).run()
    next(button for button in app.button if button.label == "Back to your text").click().run()
    for preset in ("textbook-lsa", "automatic"):
        app.selectbox("preset").select(preset).run()
        assert guest.analysis.vocabulary == ["cat", "mouse"]


def test_a_display_control_recomputes_no_table(monkeypatch):
    app = go(start(), "map")
    for stage in (
        "analysis.tokenize",
        "stages.counting.np",
        "space.decompose",
        "layout._tsne",
    ):
        monkeypatch.setattr(f"lsa_core.{stage}", None)
    app.text_input("focus").input("history").run()
    app.toggle("view-documents").set_value(True).run()
    assert not app.exception
    assert any("Documents on the map: 290" in caption.value for caption in app.caption)


def test_an_unexpected_error_does_not_log_the_text(monkeypatch, caplog):
    def fail(_analysis):
        raise KeyError("sec" + "ret")

    monkeypatch.setattr("lsa_app.views.reading_options.empty_documents", fail)
    app = start()
    assert app.exception
    assert "secret" not in caplog.text + app.exception[0].value
