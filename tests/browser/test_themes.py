"""Themes and the filter, from an upload to the coded sheet and the report."""

import io

import pandas as pd
from playwright.sync_api import expect

SUBJECTS = ("tasty breakfast coffee", "noisy street traffic")


def reviews():
    """12 reviews are about breakfast and 8 about noise. Each town has half of both."""
    subjects = [SUBJECTS[0]] * 12 + [SUBJECTS[1]] * 8
    rows = [f"{n},{subject},{('Ayr', 'Bath')[n % 2]}" for n, subject in enumerate(subjects)]
    return "reviews.csv", "\n".join(["id,review,town", *rows]).encode()


def with_own_theme(dashboard):
    dashboard.upload(reviews()).go("Themes")
    dashboard.main.locator(".lsa-theme", has_text="noisy").click()
    dashboard.settle().type("Name", "Noise")
    return dashboard


def test_a_renamed_theme_opens_its_documents_and_codes_the_sheet(dashboard):
    with_own_theme(dashboard)
    expect(dashboard.main).to_contain_text("Noise · 40%: 8 of 20 documents")
    expect(dashboard.main.locator(".lsa-passages")).not_to_contain_text("breakfast")
    data = dashboard.download(dashboard.main.get_by_role("button", name="Your sheet with themes"))
    sheet = pd.read_excel(io.BytesIO(data), engine="openpyxl")
    assert sheet["id"].tolist() == list(range(20))
    assert sheet["Noise"].tolist() == [0] * 12 + [1] * 8
    dashboard.click("Undo")
    expect(dashboard.main).not_to_contain_text("Noise")


def test_a_typical_passage_opens_its_document(dashboard):
    dashboard.upload(reviews()).go("Themes")
    dashboard.main.locator(".lsa-themes li", has_text="noisy").first.click()
    expect(dashboard.page.get_by_role("dialog")).to_contain_text("town")
    expect(dashboard.page.get_by_role("dialog").locator("mark")).to_have_count(3)


def test_the_filter_narrows_the_pages_and_the_report(dashboard):
    with_own_theme(dashboard).click("Only documents where…", dashboard.sidebar)
    dashboard.choose("is one of", "Bath (10)")
    expect(dashboard.main).to_contain_text("Noise · 40%: 4 of 10 documents")
    dashboard.page.keyboard.press("Escape")
    expect(dashboard.go("Export").main).to_contain_text("Only 10 of 20 documents")
    button = dashboard.main.get_by_role("button", name="Download the report")
    report = dashboard.download(button).decode()
    assert "Only 10 of 20 documents · town: Bath" in report
    assert "<td>Noise</td>" in report
    dashboard.click("Show all").go("Themes")
    expect(dashboard.main).to_contain_text("8 of 20 documents")
