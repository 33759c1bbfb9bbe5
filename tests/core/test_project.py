import io
import json
import os
import random
import tracemalloc
import zipfile
from contextlib import suppress
from dataclasses import fields

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lsa_core import Corpus, InputError, Settings, analyze, load, project, save
from lsa_core.saving.saved import Saved
from tests.core.export.cases import (
    EXTREMES,
    FIXTURES,
    change_the_defaults,
    check_version_1_pets,
    hostile,
)
from tests.helpers import plain

VERSION_1 = FIXTURES / "version-1.lsa"


def reopened(data):
    return project.from_bytes(data).analysis


def edited(entries=(), **changes):
    """The version-1 file with other entries, or other values in its header."""
    with zipfile.ZipFile(VERSION_1) as archive:
        content = {name: archive.read(name) for name in archive.namelist()}
    content["project.json"] = json.dumps(json.loads(content["project.json"]) | changes)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in (content | dict(entries)).items():
            archive.writestr(name, data)
    return file.getvalue()


def test_version_1_opens_whole():
    check_version_1_pets(load(VERSION_1))


def test_other_defaults_change_no_result_and_pin_only_what_differs(monkeypatch):
    change_the_defaults(monkeypatch)
    opened = load(VERSION_1)
    check_version_1_pets(opened)
    assert opened.requested.dimensions == 3
    assert opened.requested.weighting is None


def test_an_old_project_gets_the_corrected_words():
    texts = ["Die Kinder waren heute in der Schule und das Wetter war gut."] * 8
    lines = "".join(f"{json.dumps(text)}\n" for text in texts)
    opened = reopened(edited({"texts.jsonl": lines}))  # saved as English
    assert opened.settings.language == "de" and opened.requested.stop_words is None
    assert "kinder" in opened.vocabulary and "und" not in opened.vocabulary


@pytest.mark.parametrize("preset", ["textbook-ppmi", "textbook-lsa"])
def test_an_old_textbook_preset_is_still_that_preset(preset):
    old = Settings.preset(preset, compounds=None).chosen()
    opened = reopened(edited(settings=old, automatic={}))
    assert opened.requested == Settings.preset(preset)


@pytest.mark.parametrize("preset", [None, "textbook-ppmi", "textbook-lsa"])
def test_a_project_reopens_as_it_was(tmp_path, preset):
    before = analyze(hostile().corpus, Settings.preset(preset)) if preset else hostile()
    save(before, tmp_path / "p.lsa")
    after = load(str(tmp_path / "p.lsa"))
    assert (after.requested, after.settings) == (before.requested, before.settings)
    for name in ("texts", "labels", "groups", "name", "group_name", "blank"):
        assert getattr(after.corpus, name) == getattr(before.corpus, name)


@given(st.lists(st.text(st.sampled_from('a,"\\\n\r\0\u2028\x85[]猫😀 '), max_size=8), max_size=5))
def test_any_text_survives_and_is_plain_json(texts):
    texts = ["cat dog", *texts]
    data = project.to_bytes(Saved(analyze(Corpus(texts, labels=texts), Settings(language="en"))))
    lines = zipfile.ZipFile(io.BytesIO(data)).read("texts.jsonl").split(b"\n")[:-1]
    assert [json.loads(line) for line in lines] == texts
    assert list(reopened(data).corpus.labels) == texts


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    (target := tmp_path / "p.lsa").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space left"):
        save(plain("ant bee"), target)
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("p.lsa", b"old")]


def test_a_read_only_file_is_not_replaced(tmp_path):
    (target := tmp_path / "p.lsa").write_bytes(b"old")
    target.chmod(0o444)
    with pytest.raises(InputError, match="could not be written"):
        save(plain("ant bee"), target)
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("p.lsa", b"old")]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "damaged"),
        (VERSION_1.read_bytes()[:-30], "damaged"),
        (edited(format="other"), "damaged"),
        (edited(version=3, settings={"unheard_of": 1}), "newer version"),
        (edited(settings={"unheard_of": 1}), "damaged"),
        (edited(settings={"window": 10**9}), "window must be a number from 1 to 20"),
        (edited(bytes=10**12), "larger than the limit"),
        (edited({"project.json": "[" * 100_000}), "damaged"),
        (edited({"texts.jsonl": "[[], []]\n"}), "damaged"),
        (edited({"labels.jsonl": '"\\ud800"\n' * 8}), "damaged"),
        (edited({"labels.jsonl": '"one"\n'}), "one label"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(data, message):
    with pytest.raises(InputError, match=message):
        reopened(data)


@pytest.mark.parametrize("entry", ["project.json", "texts.jsonl", "groups.jsonl"])
def test_what_unpacks_beyond_the_limit_is_not_unpacked(monkeypatch, entry):
    monkeypatch.setenv("LSA_LAB_MAX_TEXT_MB", "1")
    data = edited({entry: b'"' + b"a" * 10_000_000 + b'"\n'})
    tracemalloc.start()
    with pytest.raises(InputError, match="MB"):
        reopened(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1_000_000


def test_nothing_is_saved_that_would_not_open(monkeypatch):
    monkeypatch.setenv("LSA_LAB_MAX_TEXT_MB", "0.01")
    analysis = analyze(Corpus(["ant bee"], labels=["x" * 60_000]))
    for attempt in (project.check_savable, project.to_bytes):
        with pytest.raises(InputError, match="too large"):
            attempt(Saved(analysis))


def test_a_lower_vocabulary_limit_matters_only_if_it_would_cut(monkeypatch):
    monkeypatch.setenv("LSA_LAB_MAX_VOCABULARY", "100")
    check_version_1_pets(load(VERSION_1))
    monkeypatch.setenv("LSA_LAB_MAX_VOCABULARY", "5")
    with pytest.raises(InputError, match="limited to 5 words"):
        load(VERSION_1)


def test_changed_bytes_give_the_same_work_or_a_refusal():
    chance, whole = random.Random(1), VERSION_1.read_bytes()
    for _round in range(250):
        data = bytearray(whole)
        # Half of the changes hit the archive's directory, at its end.
        data[-chance.randint(1, chance.choice([300, len(data)]))] = chance.randrange(256)
        with suppress(InputError):
            check_version_1_pets(reopened(bytes(data)))


def test_extreme_values_give_a_result_or_a_refusal():
    keys = ("version", "bytes", "columns", "name", "group_name", "blank", "settings", "automatic")
    for value in EXTREMES:
        changes = [{key: value} for key in keys]
        changes += [{"settings": {f.name: value}, "automatic": {}} for f in fields(Settings)]
        for change in changes:
            with suppress(InputError):
                opened = reopened(edited(**change))
                assert opened.space("lsa").singular_values[0] > 0
