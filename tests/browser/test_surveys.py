"""A survey's questions, columns and duplicates on the Text page."""

from playwright.sync_api import expect

from benchmarks.readers import make_csv
from tests.core.reading.exports import ENGLISH, qualtrics

SURVEY = ("survey.csv", make_csv(qualtrics(ENGLISH)).encode())


def shows_documents(dashboard, count):
    expect(dashboard.main).to_contain_text(f"Documents read: {count} ·")


def test_one_click_narrows_a_survey_and_the_script_repeats_it(dashboard, tmp_path, monkeypatch):
    shows_documents(dashboard.upload(SURVEY), 9)
    shows_documents(dashboard.click(ENGLISH.change[0]), 8)
    expect(dashboard.main).to_contain_text("Other columns with text, not read: Anything else?")
    shows_documents(dashboard.click("All questions"), 9)
    shows_documents(dashboard.choose("Text column", ENGLISH.scale[0]), 12)
    shows_documents(dashboard.choose("Also read", ENGLISH.change[0]), 20)

    dashboard.page.keyboard.press("Escape")
    dashboard.go("Export").click("Python")
    script = dashboard.download(dashboard.main.get_by_role("button", name="Download the script"))
    (tmp_path / SURVEY[0]).write_bytes(SURVEY[1])
    monkeypatch.chdir(tmp_path)
    exec(script, names := {})
    assert set(names["corpus"].column("question")) == {ENGLISH.scale[0], ENGLISH.change[0]}
    assert len(names["corpus"]) == 20


def test_the_group_column_outlasts_the_header_switch(dashboard):
    dashboard.upload(SURVEY).choose("Group column", "question")
    dashboard.click("The table has a header row").click("The table has a header row")
    expect(dashboard.page.get_by_role("combobox", name="Group column")).to_have_value("question")
    shows_documents(dashboard, 9)


def test_duplicates_are_counted_dropped_and_brought_back(dashboard):
    lines = ["The room was clean.", "The room was not clean.", "The staff were kind."]
    dashboard.paste("\n".join([*lines, lines[0], "the staff were KIND!"]))
    dashboard.click("Exact duplicates: 1 · Near duplicates: 1")
    shows_documents(dashboard.click("Drop exact duplicates"), 4)
    shows_documents(dashboard.click("Drop near duplicates too"), 3)
    expect(dashboard.main).to_contain_text("near duplicates dropped, keeping the first: 2.")
    shows_documents(dashboard.click("Keep all"), 5)
