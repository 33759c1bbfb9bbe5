from streamlit.testing.v1 import AppTest

WORDS = ("する", "ある", "こと")


def page():
    from lsa_app.state.visitor import visitor
    from lsa_app.views.stop_list import stop_list

    visitor().settle()
    stop_list(visitor())


def test_a_misread_list_is_corrected_within_one_step_of_undo(monkeypatch):
    uploads = [(("stop.txt", "\n".join(WORDS).encode("cp932")),)]
    monkeypatch.setattr(
        "lsa_app.views.stop_list.upload", lambda *_, **__: uploads.pop() if uploads else ()
    )
    app = AppTest.from_function(page, default_timeout=60).run()
    guest = app.session_state.visitor
    app.selectbox[0].select("koi8-r").run()
    app.selectbox[0].select("cp932").run()
    assert app.code[0].value == "する, ある, こと"
    corrected = set(guest.work.settings.stop_words)
    assert len(guest.undo) == 1
    guest.undo_rule()
    app.run()
    assert corrected == {*guest.analysis.stages.words.filter.stop_words, *WORDS}
    assert not app.code
