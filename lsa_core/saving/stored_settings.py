"""Settings as plain data, and back to an analysis with the same results."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from lsa_core.analysis import Analysis, analyze
from lsa_core.corpus import Corpus
from lsa_core.saving.plain_data import expect
from lsa_core.settings import PRESETS, Settings
from lsa_core.support import limits
from lsa_core.support.messages import InputError

# Left automatic, these are chosen afresh on opening, so that old work gets corrected words.
_WORD_SETTINGS = ("language", "tokenizer", "compounds", "stop_words", "parts_of_speech")


def describe_settings(analysis: Analysis) -> dict[str, Any]:
    """The settings that were chosen, and the values that the others took."""
    chosen = analysis.requested.chosen()
    used = _without_word_settings(analysis.settings.chosen())
    filled = {name: value for name, value in used.items() if value != chosen.get(name)}
    return {"settings": chosen, "automatic": filled}


def read_settings(stored: Mapping[str, Any]) -> tuple[Settings, Settings]:
    """The reverse of `describe_settings`: the settings as requested, and as they were used."""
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
