"""The report on paper, and a picture on a slide."""

import random
import re

import pypdfium2
from playwright.sync_api import expect

from lsa_app.report import html_report
from lsa_core import Corpus, Settings, analyze, project
from lsa_core.saving.saved import Saved

_PAPER_WIDTH = 681  # pixels between the margins of A4
_TOO_WIDE = """() => [...document.querySelectorAll("table, .on-paper")]
    .filter((node) => node.getBoundingClientRect().right > innerWidth)
    .map((node) => node.closest("section").id)"""


def test_a_wide_report_fits_a4_in_dark_ink_even_from_a_dark_screen(visit, tmp_path):
    chance = random.Random(1)
    words = [f"{a}{b}ington" for a in "bcdfg" for b in "aeiou"]
    texts = [" ".join(chance.choices(words, k=150)) for _ in range(240)]
    branches = [f"Northumberland{'abcdefghijkl'[n % 12]}" for n in range(240)]
    analysis = analyze(
        Corpus(texts, columns={"branch": branches}), Settings(distance_weighting=True)
    )
    themes = analysis.themes(()).with_word_list("Towns", any_of=words[:1])
    html = html_report(analysis.space("ppmi"), themes=themes, compare="branch")
    (path := tmp_path / "report.html").write_text(html, "utf-8")

    page = visit(path.as_uri(), color_scheme="dark").page
    page.goto(path.as_uri())
    expect(page.locator(".on-paper[aria-busy=false]")).to_have_count(4)
    printed = " ".join(
        sheet.get_textpage().get_text_bounded()
        for sheet in pypdfium2.PdfDocument(page.pdf(format="A4"))
    )
    assert "Singular value" in printed and "PNG" not in printed
    assert all(branch in re.sub(r"\s", "", printed) for branch in branches[:12])

    page.emulate_media(media="print")
    page.set_viewport_size({"width": _PAPER_WIDTH, "height": 900})
    assert page.evaluate(_TOO_WIDE) == []
    expect(page.locator("#axes .on-paper .xtitle")).to_have_css("fill", "rgb(28, 39, 51)")


def test_a_long_axis_title_stays_clear_of_a_pictures_heading(visit, tmp_path):
    chance = random.Random(1)
    words = [f"{a}{b}nternationalism" for a in "bcdfg" for b in "aeiou"]
    texts = [" ".join(chance.choices(words, k=4)) for _ in range(60)]
    saved = project.to_bytes(Saved(analyze(Corpus(texts), Settings.preset("textbook-lsa"))))
    guest = visit().open("export").upload(("titles.lsa", saved)).go("Map")
    svg = guest.download(guest.main.get_by_role("button", name="SVG"))
    (path := tmp_path / "map.svg").write_bytes(svg)
    viewer = guest.context.new_page()
    viewer.goto(path.as_uri())
    heading, upright = (viewer.locator(name).bounding_box() for name in (".gtitle", ".ytitle"))
    assert upright["y"] >= heading["y"] + heading["height"]
