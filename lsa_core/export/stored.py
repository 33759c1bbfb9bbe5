"""What project files and share links have in common: an analysis as plain data, and back."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, replace
from typing import Any, TypeVar

from lsa_core.analysis import Analysis, analyze
from lsa_core.corpus import Corpus
from lsa_core.reading import archives
from lsa_core.settings import PRESETS, Settings
from lsa_core.support import limits
from lsa_core.support.messages import InputError

T = TypeVar("T")
COLUMNS = ("texts", "labels", "groups")
_NAME_LENGTH = 1_000
# Left automatic, these are chosen afresh on opening, so that old work gets corrected words.
_WORD_SETTINGS = ("language", "tokenizer", "compounds", "stop_words", "parts_of_speech")
_DAMAGE = (LookupError, TypeError, RecursionError, *archives.DAMAGE)


def to_json(value: object, **style: Any) -> bytes:
    """UTF-8. Half of a surrogate pair, as in a badly encoded file name, becomes `?`."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), **style)
    return text.encode(errors="replace")


def describe(analysis: Analysis) -> dict[str, Any]:
    """The settings that were chosen, and the values that the others took."""
    chosen = analysis.requested.chosen()
    used = _without_word_settings(analysis.settings.chosen())
    filled = {name: value for name, value in used.items() if value != chosen.get(name)}
    return {"settings": chosen, "automatic": filled}


def describe_corpus(corpus: Corpus) -> dict[str, Any]:
    """All but its COLUMNS."""
    names = {key: getattr(corpus, key)[:_NAME_LENGTH] for key in ("name", "group_name")}
    return names | {"blank": int(corpus.blank)}


def columns_of(corpus: Corpus) -> dict[str, tuple[str, ...]]:
    return {name: column for name in COLUMNS if (column := getattr(corpus, name)) is not None}


@contextmanager
def refusing(damaged: InputError) -> Iterator[None]:
    """Within this, data of the wrong shape raises `damaged`."""
    try:
        yield
    except InputError:
        raise
    except _DAMAGE:
        raise damaged from None


def expect(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(kind)
    if kind is str:
        str(value).encode()  # JSON can spell half of a surrogate pair, which is not text
    return value


def read_corpus(about: Mapping[str, Any], columns: Mapping[str, Any]) -> Corpus:
    """The reverse of `describe_corpus` and `columns_of`."""
    strings = {
        name: [expect(text, str) for text in expect(columns[name], list)]
        for name in COLUMNS
        if name in columns
    }
    if not 0 <= expect(about["blank"], int) < 2**53:
        raise ValueError("blank")
    return Corpus(
        strings["texts"],
        labels=strings.get("labels"),
        groups=strings.get("groups"),
        name=expect(about["name"], str)[:_NAME_LENGTH],
        group_name=expect(about["group_name"], str)[:_NAME_LENGTH],
        blank=about["blank"],
    )


def read_settings(stored: Mapping[str, Any]) -> tuple[Settings, Settings]:
    """The reverse of `describe`: the settings as requested, and as they were used."""
    chosen, automatic = expect(stored["settings"], dict), expect(stored["automatic"], dict)
    Settings(**chosen | automatic)  # refuses a damaged value, even one that goes unused
    if "compounds" not in chosen and _is_textbook(chosen):
        chosen = chosen | {"compounds": False}
    return Settings(**chosen), Settings(**chosen | _without_word_settings(automatic))


def _without_word_settings(values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if name not in _WORD_SETTINGS}


def _is_textbook(chosen: Mapping[str, Any]) -> bool:
    """Whether a textbook preset was chosen by a release that had no setting for compounds."""
    presets = (Settings.preset(name).chosen().keys() - {"compounds"} for name in PRESETS)
    return any(preset <= chosen.keys() for preset in presets)


def reanalyze(corpus: Corpus, requested: Settings, used: Settings) -> Analysis:
    """The analysis under `used`. A setting stays automatic if that still gives its value."""
    most = limits.max_vocabulary()
    if (used.max_vocabulary or 0) > most:
        # This host allows fewer words, which changes nothing unless the text has that many.
        fitted = replace(used, max_vocabulary=most)
        analysis = reanalyze(corpus, replace(requested, max_vocabulary=None), fitted)
        return analysis if len(analysis.stages.vocabulary) < most else analyze(corpus, used)
    # Settings come in the order of their stages, so pinning one may bring later ones back.
    try:
        analysis = analyze(corpus, requested)
        for name, value in asdict(used).items():
            if value not in (None, getattr(analysis.settings, name)):
                analysis = analyze(corpus, replace(analysis.requested, **{name: value}))
    except InputError:
        return analyze(corpus, used)
    return analysis
