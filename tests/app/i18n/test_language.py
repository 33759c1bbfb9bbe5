import ast
import ctypes
import plistlib
import re
from contextvars import copy_context
from pathlib import Path
from string import Formatter
from types import SimpleNamespace

import pytest
from babel.messages.pofile import read_po

from lsa_app.cli.catalogues import templates
from lsa_app.i18n.language import catalogue_path, language_of, speak, system_language
from lsa_core.support.messages import _, grouped
from tests.helpers import ROOT


def fields(template):
    return {(name, spec) for _text, name, spec, _how in Formatter().parse(template) if name}


@pytest.mark.parametrize("language", ["ja", "ru"])
def test_every_string_is_translated(language):
    """To add what is missing, run `python -m lsa_app.cli.catalogues` and fill in the blanks."""
    with catalogue_path(language).open("rb") as file:
        translated = {message.id: message.string for message in read_po(file) if message.id}
    assert translated.keys() == {template for _file, template in templates()}
    for template, translation in translated.items():
        assert translation, template
        assert fields(translation) == fields(template), template
        assert translation.count("**") == template.count("**"), template


def test_no_words_reach_streamlit_unmarked():
    unmarked = []
    for path in [*(ROOT / "pages").glob("*.py"), *(ROOT / "lsa_app").rglob("*.py")]:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and re.fullmatch(r"st\.\w+", ast.unparse(node.func)):
                shown = [k.value for k in node.keywords if k.arg in ("help", "placeholder")]
                texts = (n.value for n in node.args[:1] + shown if isinstance(n, ast.Constant))
                unmarked += [text for text in texts if re.match("[A-Z][a-z]", str(text))]
    assert unmarked == []


def test_thousands_follow_the_language():
    def counted(language):
        speak(language)
        return grouped(1_234_567), _("Words: {count:,}", count=1234)[-5:]

    assert copy_context().run(counted, "ru") == ("1\u00a0234\u00a0567", "1\u00a0234")
    assert copy_context().run(counted, "en") == ("1,234,567", "1,234")


def test_language_of_the_browser():
    locales = ["ja-JP", "ru", "de-DE", "", None]
    assert [language_of(locale) for locale in locales] == ["ja", "ru", "en", "en", "en"]


@pytest.fixture
def system(monkeypatch):
    """Pretends to be the given system, with no locale variables."""
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    return lambda name: monkeypatch.setattr(
        "lsa_app.i18n.language.sys", SimpleNamespace(platform=name)
    )


@pytest.mark.parametrize(("identifier", "language"), [(0x419, "ru"), (0x411, "ja"), (0, "en")])
def test_language_of_windows(system, monkeypatch, identifier, language):
    system("win32")
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: identifier)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert system_language() == language
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    assert system_language() == "en"


def test_language_of_macos(system, monkeypatch, tmp_path):
    system("darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert system_language() == "en"
    folder = tmp_path / "Library" / "Preferences"
    folder.mkdir(parents=True)
    preferences = plistlib.dumps({"AppleLanguages": ["ja-JP", "en"]}, fmt=plistlib.FMT_BINARY)
    (folder / ".GlobalPreferences.plist").write_bytes(preferences)
    assert system_language() == "ja"
