"""Version 2 of project files and links: tables, themes, the filter and the view."""

import io
import json
import zipfile
from contextlib import suppress

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from pandas.testing import assert_frame_equal

from lsa_core import Corpus, InputError, Settings, analyze, load, project, save
from lsa_core.export.coded import coded_sheet
from lsa_core.reading import Options, read_files
from lsa_core.saving import link
from lsa_core.saving.saved import Saved
from lsa_core.theme_choice import ThemeChoice
from tests.core.export.cases import EXTREMES, FIXTURES

VERSION_2 = FIXTURES / "version-2.lsa"
VERSION_2_LINK = (FIXTURES / "version-2-link.txt").read_text().strip()


def check_version_2_cafe(saved):
    """The work that the version-2 project file and link both hold."""
    corpus = saved.analysis.corpus
    assert corpus.texts == ("Cold tea", "Hot tea", "Hard chair", "Soft chair", "Tea. Chair.")
    assert corpus.column("town").tolist() == ["Ayr", "Ayr", "Bath", "Ayr", "Bath"]
    assert saved.analysis.requested.ignore == ("soft",)
    assert (saved.focus, saved.view) == ("tea", {"space": "lsa", "clusters": 2})
    assert saved.shown().corpus.texts == ("Cold tea", "Hot tea", "Soft chair")
    themes = saved.analysis.themes(saved.theme_choice.own)
    members = {name: sorted(themes.documents(row)) for row, name in enumerate(themes.names)}
    assert members == {"Drinks": [0, 1, 4], "Seats": [3, 4]}
    assert themes.documents(themes.row("Drinks")).tolist() == [1, 0, 4]


def test_version_2_opens_whole():
    check_version_2_cafe(link.decode(VERSION_2_LINK, {}).saved)
    check_version_2_cafe(saved := project.load_saved(VERSION_2))
    assert saved.analysis.corpus.rows == (2, 3, 5, 6, 7)
    assert saved.analysis.corpus.sheet().table["id"].tolist() == [
        "01",
        "02",
        "03",
        "04",
        "05",
        "06",
    ]


_CELLS = st.sampled_from(["", "", "ant bee", "bee cat. Cat elk.", "ant bee", "7", "猫 fox\nelk"])
_TABLES = st.lists(st.tuples(_CELLS, _CELLS, _CELLS), min_size=1, max_size=6)


@given(
    st.lists(_TABLES, min_size=1, max_size=2),
    st.sampled_from([("a",), ("b", "a")]),
    st.sampled_from([None, "sentence", "file"]),
    st.booleans(),
    st.sampled_from([None, "exact"]),
)
def test_any_table_reopens_with_its_sheet(tables, text_columns, unit, separate, duplicates):
    def csv(rows):
        lines = (",".join(f'"{cell}"' for cell in row) for row in [("a", "b", "c"), *rows])
        return "\n".join(lines).encode()

    files = [(f"{number}.csv", csv(rows)) for number, rows in enumerate(tables)]
    options = Options(
        text_columns, unit=unit, header=True, separate_columns=separate, duplicates=duplicates
    )
    try:
        before = analyze(read_files(files, options).corpus, Settings(language="en"))
        data = project.to_bytes(Saved(before))
    except InputError:
        assume(False)
    after = project.from_bytes(data).analysis
    for name in ("texts", "labels", "groups", "rows", "files", "questions"):
        assert getattr(after.corpus, name) == getattr(before.corpus, name)
    assert_frame_equal(after.corpus.columns, before.corpus.columns)
    sheets = [coded_sheet(one.themes(()).with_word_list("A", ["ant"])) for one in (before, after)]
    assert_frame_equal(*sheets, check_index_type=False)
    assert after.corpus.sheet().files == before.corpus.sheet().files


def test_a_theme_keeps_documents_that_the_text_lacks_for_now():
    whole = analyze(Corpus(["tea cup", "tea pot", "hard chair", "soft chair"] * 2))
    themes = whole.themes(2)
    part = Saved(analyze(whole.corpus.select([0, 2])), ThemeChoice(2, themes.definitions))
    reopened = project.from_bytes(project.to_bytes(part)).theme_choice
    assert reopened.count == 2
    assert whole.themes(reopened.own).members.tolist() == themes.members.tolist()


def test_save_writes_no_row_that_was_left_out(tmp_path):
    corpus = Corpus(["ant bee", "secret plan"], columns={"consent": ["yes", "refused"]})
    save(analyze(corpus.where("consent", "yes")), path := tmp_path / "p.lsa")
    with zipfile.ZipFile(path) as archive:
        content = b"".join(map(archive.read, archive.namelist()))
    assert b"secret" not in content and b"refused" not in content
    assert load(path).corpus.column("consent").tolist() == ["yes"]


def with_entry(name, data):
    file = io.BytesIO()
    with zipfile.ZipFile(VERSION_2) as old, zipfile.ZipFile(file, "w") as new:
        for entry in old.namelist():
            new.writestr(entry, data if entry == name else old.read(entry))
    return file.getvalue()


def replaced_anywhere(value, new):
    """Copies of JSON data, each with one of its values replaced."""
    yield new
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            for inner in replaced_anywhere(value[key], new):
                (copy := value.copy())[key] = inner
                yield copy


def use(data):
    with suppress(InputError):
        saved = project.from_bytes(data)
        assert len(coded_sheet(saved.themes())) == 6


@pytest.mark.parametrize("key", ["tables", "themes", "only", "theme_count", "strength_scale"])
def test_extreme_values_give_a_result_or_a_refusal(key):
    about = json.loads(zipfile.ZipFile(VERSION_2).read("project.json"))
    for value in EXTREMES:
        for changed in replaced_anywhere(about[key], value):
            use(with_entry("project.json", json.dumps(about | {key: changed})))


def test_damaged_lists_give_a_result_or_a_refusal():
    with zipfile.ZipFile(VERSION_2) as archive:
        for name in archive.namelist()[1:]:
            lines = archive.read(name).splitlines(keepends=True)
            for first in (b"", b"-3\n", b"99\n", b'""\n', b"9" * 30 + b"\n", b"[]\n"):
                use(with_entry(name, b"".join([first, *lines[1:]])))
