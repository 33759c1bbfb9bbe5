from pathlib import Path

import pytest

from lsa_app.cli.subcommands import run
from lsa_core import Corpus, analyze, project
from lsa_core.saving.saved import Saved
from tests.app.report.test_findings import section
from tests.core.export.cases import FIXTURES

PROJECT = str(FIXTURES / "version-2.lsa")


def test_the_report_shows_what_the_projects_author_saw(tmp_path):
    out = tmp_path / "report.html"
    assert run(["report", PROJECT, "-o", str(out), "--interface-language", "en"]) == 0
    page = out.read_text("utf-8")
    assert "Only 3 of 5 documents · " in page
    assert "<dt>Space</dt><dd>LSA</dd>" in page
    assert "<td>Drinks</td>" in page


def test_a_projects_themes_code_every_row(tmp_path, capsys):
    out = tmp_path / "coded.csv"
    assert run(["themes", PROJECT, "-o", str(out), "--interface-language", "en"]) == 0
    assert capsys.readouterr().out.startswith("Drinks\t2\t0.6667")
    assert out.read_text("utf-8-sig").splitlines()[-1] == '"06","Tea. Chair.","Bath","Drinks",1,1'


def reported_sides(view, *flags):
    """Each rating has 20 reviews, and so has each town. All those rated 1 are of mould in Oslo."""
    texts = ["room mould"] * 20 + ["room flowers"] * 60
    columns = {
        "rating": [rating for rating in (1, 2, 3, 4) for _ in range(20)],
        "town": [town for town in ("Oslo", "Bern", "Rome", "Riga") for _ in range(20)],
    }
    saved = Saved(analyze(Corpus(texts, columns=columns).grouped_by("rating")), view=view)
    Path("work.lsa").write_bytes(project.to_bytes(saved))
    assert run(["report", "work.lsa", "-o", "out.html", "--interface-language", "en", *flags]) == 0
    return section(Path("out.html").read_text("utf-8"), "compare").partition("Two sides: ")[2]


USUAL = "1–2 (n = 40) / 3–4 (n = 40) Group Words 1–2 (n = 40) mould (50% against 0%)"


@pytest.mark.parametrize(
    ("view", "flags", "start"),
    [
        ({}, [], USUAL),
        (
            {"compare-first": [0], "compare-second": [3]},
            [],
            "1 (n = 20) / 4 (n = 20) Group Words 1 (n = 20) mould (100% against 0%)",
        ),
        ({"compare-first": [0], "compare-second": []}, [], "1 (n = 20) / 2–4 (n = 60)"),
        (
            {"compare-by": "town", "compare-first": [1, 3]},
            [],
            "Oslo, Rome (n = 40) / Bern, Riga (n = 40)",
        ),
        ({"compare-first": []}, [], USUAL),
        ({"compare-first": [0, 1, 2, 3]}, [], USUAL),
        ({"compare-by": "town", "compare-first": [1]}, ["--compare", "rating"], USUAL),
    ],
)
def test_the_report_compares_the_sides_that_were_chosen(tmp_path, monkeypatch, view, flags, start):
    monkeypatch.chdir(tmp_path)
    assert reported_sides(view, *flags).startswith(start)
