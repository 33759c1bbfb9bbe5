"""From a count to its passages, and from a passage to its document."""

import io

import pandas as pd
import pytest
from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)> **bold**"
REVIEWS = pd.DataFrame(
    {
        "review": [
            f"Stay {n}: the breakfast was {'cold' if n % 3 else 'tasty'}, the room was clean, "
            f"and we would have breakfast there again. {MARKUP}"
            for n in range(12)
        ],
        "town": ["Osaka", "Sapporo", "Sapporo"] * 4,
        "note": [MARKUP, ""] * 6,
    }
)


def search(visit, file, query, **options):
    guest = visit(**options).open("text").upload(file).go("Search")
    return guest.type("A word, a phrase", query)


@pytest.fixture
def guest(visit):
    return search(visit, ("reviews.csv", REVIEWS.to_csv(index=False).encode()), "breakfast")


def in_context(guest):
    return guest.main.locator(".st-key-clickable-passages-context li")


def test_a_passage_opens_its_document_by_keyboard_and_by_mouse(guest):
    dialog, button = guest.page.get_by_role("dialog"), in_context(guest).nth(1).locator("button")
    button.press("Enter")
    expect(dialog.locator(".lsa-document")).to_have_text(REVIEWS["review"][0])
    expect(dialog).to_contain_text("reviews.csv · Row 2")
    expect(dialog.locator("dd")).to_have_text(["Osaka", MARKUP])
    expect(dialog.locator("mark")).to_have_text(["breakfast"] * 2)
    expect(dialog.locator("mark").last).to_have_attribute("data-reveal", "")
    assert not dialog.locator("img").count()
    guest.click("Next document", dialog)
    expect(dialog.locator(".lsa-document")).to_have_text(REVIEWS["review"][1])
    expect(dialog.locator("dd")).to_have_text(["Sapporo"])
    guest.page.keyboard.press("Escape")
    expect(button).to_be_focused()

    in_context(guest).nth(1).locator("mark").click()
    expect(dialog).to_contain_text("Row 2")
    guest.page.keyboard.press("Escape")
    guest.click("Next")
    expect(dialog).to_have_count(0)
    guest.main.locator(".st-key-clickable-hits mark").first.click()
    expect(dialog.locator("mark")).to_have_count(2)


def test_hits_are_filtered_counted_and_downloaded(guest):
    summary = guest.main.locator(".lsa-narrowed")
    guest.click("Filter").type("With the word", "tasty")
    guest.click("Same document")
    expect(summary).to_contain_text("Hits: 8 of 24. Documents: 4.")
    guest.click("Show all").choose("Column", "town").choose("Value", "Sapporo (16)")
    expect(summary).to_contain_text("town: Sapporo Hits: 16 of 24. Documents: 8.")
    guest.main.get_by_text("Download", exact=True).locator("visible=true").nth(-2).click()
    button = guest.page.locator(".st-key-download-in-context-csv button")
    table = pd.read_csv(io.BytesIO(guest.download(button)))
    guest.page.keyboard.press("Escape")
    assert list(table)[2:] == ["Left context", "Word", "Right context", "town", "note"]
    assert table["Row"].tolist() == [row for row in range(2, 14) if row % 3 != 2 for _ in "12"]
    guest.type("A word, a phrase", "room")
    expect(summary).to_have_count(0)


def test_a_groups_count_shows_that_groups_passages(guest):
    guest.click("4 / 4")
    expect(guest.main.locator(".lsa-narrowed")).to_be_in_viewport()
    expect(in_context(guest).locator("button")).to_contain_text(["Osaka"] * 8)


def test_a_long_document_opens_at_the_passage(visit):
    filler = "The cat sat on the mat beside the dog. " * 1_800
    text = f"A short line about a cat.\n{filler}One zebra met another zebra. {filler}\n"
    guest = search(visit, ("long.txt", text.encode()), "zebra")
    in_context(guest).first.click()
    dialog = guest.page.get_by_role("dialog")
    expect(dialog.locator("[data-reveal]")).to_be_in_viewport()
    expect(dialog).to_contain_text("part 4 of 8")
    guest.click("Next part", dialog)
    expect(dialog.locator("mark")).to_have_count(0)


def test_a_word_by_document_cell_opens_its_document(guest):
    guest.go("Co-occurrence").click("Word × document")
    frame = guest.frame()
    first_column = frame | {"width": frame["width"] / len(REVIEWS)}
    dialog = guest.page.get_by_role("dialog")
    for _again in range(2):
        guest.click_at(first_column)
        expect(dialog.locator(".lsa-document")).to_have_text(REVIEWS["review"][0])
        guest.page.keyboard.press("Escape")
        expect(dialog).to_have_count(0)
