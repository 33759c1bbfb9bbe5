"""From text to map and search, as a visitor does it."""

import re

import pytest
from playwright.sync_api import expect

from lsa_core import read
from tests.browser.driver import centre, serve
from tests.helpers import SAMPLES, SENTENCE


def test_the_first_screen_is_a_readable_map(dashboard):
    labels = dashboard.labels()
    assert len(labels) >= 30
    assert {"science", "history"} <= labels.keys()
    expect(dashboard.main).to_contain_text("written for LSA Lab by a language model")


def test_uploaded_titles_through_every_page(dashboard):
    titles = read(SAMPLES / "titles.csv").texts
    titles = ["A Story of North American Forestry", *titles, "Forests and Forestry in Europe"]
    dashboard.upload(("my titles.txt", "\n".join(titles).encode()))
    for title, sign in [
        ("Tokens", "A Story of North American Forestry"),
        ("Co-occurrence", "Words shown: 20"),
        ("PPMI", "history"),
        ("SVD", "Together these axes hold"),
        ("Map", "of true neighbours"),
    ]:
        expect(dashboard.go(title).main).to_contain_text(sign)
        expect(dashboard.sidebar).to_contain_text("Documents: 292")

    before = dashboard.labels()
    assert {"science", "history"} <= before.keys()
    sent = []
    devtools = dashboard.context.new_cdp_session(dashboard.page)
    devtools.send("Network.enable")
    devtools.on("Network.webSocketFrameSent", lambda frame: sent.append(frame))
    dashboard.page.mouse.move(*centre(before["history"]))
    for _notch in range(8):
        dashboard.page.mouse.wheel(0, -120)
    zoomed = dashboard.settle().labels()
    assert len(zoomed.keys() - before.keys()) >= 5
    assert sent == []

    view = "document.querySelector('.lsa-plot').layout.xaxis.range"
    zoom = dashboard.page.evaluate(view)
    dashboard.click_at(zoomed["history"])
    expect(dashboard.page.get_by_role("textbox", name="Focus word")).to_have_value("history")
    assert dashboard.page.evaluate(view) == zoom
    assert dashboard.main.locator(".textpoint text[style*='font-weight: 700']").count() > 2

    dashboard.go("Search").type("A word, a phrase", "Algebras")
    expect(dashboard.main.locator(".lsa-table")).to_contain_text("linear")
    dashboard.type("A word, a phrase", "story of forestry")
    expect(dashboard.main.locator("li").first).to_contain_text("North American Forestry")
    expect(dashboard.type("A word, a phrase", "histroy").main).to_contain_text("spellings: history")


def test_the_textbook_sentence_and_a_traced_cell(dashboard):
    dashboard.paste(SENTENCE).choose("Preset", "textbook-ppmi").go("PPMI")
    cell = dashboard.main.locator(".heatmap-label text", has_text="1.222").first
    dashboard.click_at(cell.bounding_box())
    trace = dashboard.main.locator(".st-key-trace")
    expect(trace).to_contain_text(re.compile(r"\\frac\{2 \\times 14\}\{3 \\times 4\}.*1\.222"))
    assert trace.locator("mark").all_inner_texts() == ["僕", "君", "君", "僕"]
    dashboard.go("Search").type("A word, a phrase", "僕")
    expect(dashboard.main.locator("tr", has_text="君")).to_contain_text("0.085")


def test_words_in_one_spot_can_all_be_read(dashboard):
    assert dashboard.paste("太陽と月\n太陽と星").labels().keys() == {"太陽", "月", "星"}


def test_merging_changes_the_counts_and_can_be_undone(dashboard):
    dashboard.paste("子供と子ども\n子どもの本").go("Tokens").click("子ども")
    dashboard.click("Merge").type("Count", "子供").page.keyboard.press("Escape")
    dashboard.click("Vocabulary")
    expect(dashboard.main.locator(".bartext")).to_have_text(["3", "1"])
    assert '"子供",3,2' in dashboard.download_table("CSV").decode()
    dashboard.click("Undo rule", dashboard.sidebar)
    expect(dashboard.main.locator(".bartext")).to_have_text(["2", "1", "1"])


def test_bad_input_keeps_the_previous_corpus(dashboard):
    dashboard.upload(("pets.txt", b"cats chase mice\ndogs chase cats\nmice fear cats\n"))
    for text, advice in [("", "not empty"), ("the of and", "only stop words"), ("cat", "one word")]:
        expect(dashboard.paste(text).main.get_by_role("alert")).to_contain_text(advice)
    dashboard.upload(("photo.txt", bytes(range(256)) * 20))
    expect(dashboard.main.get_by_role("alert")).to_contain_text("photo.txt")
    dashboard.go("Map")
    for window in ("3", "4"):
        dashboard.page.get_by_role("slider", name="Window").press("ArrowRight")
        expect(dashboard.settle().sidebar.get_by_test_id("stSlider").first).to_contain_text(window)
    assert dashboard.go("Text").labels().keys() == {"cat", "chase", "mouse", "dog", "fear"}
    expect(dashboard.sidebar.get_by_test_id("stSlider").first).to_contain_text("4")


def test_lasso_3d_and_pictures(dashboard):
    dashboard.go("Map").choose("Documents", "Coloured by theme").click("Lasso")
    frame, mouse = dashboard.frame(), dashboard.page.mouse
    middle = centre(frame)[0]
    side = frame["x"] + (5 if dashboard.labels()["physics"]["x"] < middle else frame["width"] - 5)
    top, bottom = frame["y"] + 5, frame["y"] + frame["height"] - 5
    mouse.move(middle, top)
    mouse.down()
    for corner in ((side, top), (side, bottom), (middle, bottom)):
        mouse.move(*corner, steps=4)
    mouse.up()
    selection = dashboard.settle().main.locator(".st-key-selection")
    words = selection.locator(".lsa-word").all_inner_texts()
    assert "physics" in words
    assert "poetry" not in words
    expect(selection).to_contain_text("Selected documents")

    assert b">physics<" in dashboard.download(dashboard.main.get_by_text("SVG", exact=True))
    assert dashboard.download(dashboard.main.get_by_text("PNG")).startswith(b"\x89PNG")

    before = dashboard.more("Directions", "3-D").labels()
    mouse.move(*centre(dashboard.frame()))
    mouse.down()
    mouse.move(centre(dashboard.frame())[0] + 150, centre(dashboard.frame())[1], steps=3)
    mouse.up()
    assert dashboard.settle().labels() != before

    dashboard.click("Make a theme of these words")
    expect(dashboard.main.locator(".st-key-theme-any_of")).to_contain_text("physics")


@pytest.mark.parametrize(
    ("name", "documents", "word"),
    [
        ("en/all_book_titles.txt", "2,373", "history"),
        ("en/goodbooks.csv", "10,000", "love"),
        ("ru/library_catalogue.csv", "9,409", "книга"),
        ("ja/okinawa_survey.csv", "331", "沖縄"),
        ("ja/kokoro.txt", "1,220", "先生"),
        ("en/alice.txt", "807", "alice"),
        ("ru/pushkin_ruslan.txt", "305", "руслан"),
    ],
)
def test_real_files_need_no_control(dashboard, data, name, documents, word):
    labels = dashboard.upload(data / name).labels()
    expect(dashboard.main).to_contain_text(f"Documents read: {documents}")
    assert word in labels
    assert len(labels) >= 30


def test_several_files_can_be_regrouped_and_keep_the_focus(dashboard):
    table = "answer;age;town\nthe food was good;20s;Naha\nthe roads were jammed;30s;Nago\n"
    dashboard.upload(("2025.csv", table.encode("utf-16")), ("2026.csv", table.encode()))
    dashboard.type("Focus word", "roads").choose("Group column", "town")
    dashboard.go("Co-occurrence").click("Network")
    expect(dashboard.main.locator("tr", has_text="2 / 2")).to_contain_text("Nago")
    dashboard.go("Text").choose("Group column", "age").go("Co-occurrence")
    expect(dashboard.main.locator("tr", has_text="2 / 2")).to_contain_text("30s")


def test_hidden_controls_do_not_report_old_values(visit):
    phone = visit(viewport={"width": 390, "height": 850}).open()
    phone.paste("cats chase mice\ndogs chase cats").paste("red fox\nred hen\nblue hen")
    assert phone.labels().keys() == {"red", "fox", "hen", "blue"}
    expect(phone.main).not_to_contain_text("Not automatic")


@pytest.mark.parametrize(("path", "heading"), [("ppmi", "PPMI"), ("text", "From text")])
def test_a_deep_link_to_a_cold_server(visit, path, heading):
    with serve() as (address, _process):
        dashboard = visit(address).open(path)
        expect(dashboard.main.locator("h1")).to_contain_text(heading)
        expect(dashboard.sidebar).to_contain_text("Textbook titles")
        expect(dashboard.main.locator(".lsa-plot")).to_be_visible()
        assert not dashboard.page.get_by_role("dialog").count()
