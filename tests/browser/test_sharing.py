import io
import random

import openpyxl
from playwright.sync_api import expect

from lsa_core import project
from lsa_core.saving.saved import Saved
from tests.browser.driver import COMMAND, serve
from tests.core.export.cases import FIXTURES, IMAGE, MARKUP, hostile
from tests.helpers import NINE

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def button(visitor, name):
    return visitor.main.get_by_role("button", name=name).locator("visible=true").first


def copied(visitor, label):
    button(visitor, label).click()
    expect(button(visitor, "Copied")).to_be_visible()
    return visitor.page.evaluate("navigator.clipboard.readText()")


def places(visitor):
    """Each point of the map, in the map's own coordinates."""
    return visitor.page.evaluate(
        """() => document.querySelector(".lsa-map .lsa-plot").data
            .filter((trace) => trace.meta?.words).map(({ meta, x, y }) => [meta.words, x, y])"""
    )


def test_a_link_shows_the_same_map_in_a_fresh_browser_on_a_cold_server(visit):
    author = visit(**CLIPBOARD).open().paste("\n".join(NINE)).go("Map").click("LSA")
    author.more("Directions").type("Focus word", "time").click("Ignore", author.sidebar)
    expected = places(author.type("Focus word", "human"))
    assert "time" not in author.labels()
    author.go("Export")
    expect(author.main).to_contain_text("Your text is inside the link")
    address = copied(author, "Copy the link")
    assert address.startswith(f"{author.address}/map?s=2.")

    with serve([*COMMAND, "--server.baseUrlPath=class/lab"]) as (cold, _process):
        reader = visit(f"{cold}/class/lab", **CLIPBOARD)
        reader.open(address.removeprefix(f"{author.address}/"))
        assert places(reader) == expected
        expect(reader.page.get_by_role("textbox", name="Focus word")).to_have_value("human")
        assert places(reader.more("Plain SVD")) != expected
        reader.go("Export").choose("It opens at", "SVD")
        # As on plain HTTP, where a page has no clipboard to write to.
        reader.page.evaluate("navigator.clipboard.writeText = undefined")
        assert copied(reader, "Copy the link").startswith(f"{cold}/class/lab/svd?s=2.")


def test_a_long_text_goes_by_project_file_and_a_bad_file_leaves_the_work(visit):
    chance = random.Random(0)
    words = ["".join(chance.choices("bcdfghklm", k=7)) for _word in range(600)]
    texts = [" ".join([*words[start : start + 6], "cat"]) for start in range(0, 600, 6)]
    author = visit().open().paste("\n".join(texts)).go("Export")
    expect(author.main).to_contain_text("does not fit in a link")
    saved = author.download(button(author, "Download the project"))
    assert list(project.from_bytes(saved).analysis.corpus.texts) == texts

    author.upload(FIXTURES / "version-1.lsa")
    expect(author.main).to_contain_text("The project is open.")
    author.upload(("cut.lsa", saved[:-40]))
    expect(author.main).to_contain_text("The file is damaged")
    expect(author.sidebar).to_contain_text("ペット.csv")


def test_markup_stays_text_in_every_export_and_the_report_works_offline(visit, tmp_path):
    author = visit(**CLIPBOARD).open("export").upload(("p.lsa", project.to_bytes(Saved(hostile()))))
    (path := tmp_path / "r.html").write_bytes(
        author.download(button(author, "Download the report"))
    )
    author.click("Tables and vectors")
    sheet = openpyxl.load_workbook(io.BytesIO(author.download_table("Excel"))).active
    assert ("=1+1", "s") in [(cell.value, cell.data_type) for cell in sheet["A"]]
    assert b'\n"\'=1+1",' in author.download_table("CSV")
    assert b"\n<img_src=x_onerror=alert(1)> " in author.download(button(author, "TXT"))
    scope = {}
    exec(copied(author.click("Python"), "Copy the script"), scope)
    assert scope["corpus"].labels == (MARKUP,) * 5
    assert not author.main.locator("img").count()

    reader = visit(path.as_uri(), offline=True)
    page = reader.page
    page.goto(path.as_uri())
    expect(page.locator(".on-screen[aria-busy=false]")).to_have_count(4)
    expect(page.locator("h1")).to_have_text(MARKUP)
    assert {"=1+1", IMAGE, "</script><b>x", "日本"} <= set(reader.labels())
    expect(page.locator("#counts").get_by_role("cell", name=IMAGE)).to_be_visible()
    assert not page.locator("main :is(img, b, a)").count()
    before = reader.labels()
    page.get_by_role("button", name="Zoom in").click()
    expect(page.locator("#map .on-screen")).to_have_attribute("aria-busy", "false")
    assert reader.labels() != before
    assert reader.download(page.get_by_role("button", name="PNG").first).startswith(b"\x89PNG")
    assert (reader.errors, reader.foreign) == ([], [])
