"""The settings in the sidebar. Each control shows the value in use, automatic or not."""

from typing import Any

import streamlit as st

from lsa_app.i18n.names import SETTINGS, VALUES, language_name
from lsa_app.state import display
from lsa_app.state.visitor import Visitor
from lsa_app.ui.controls import bound, fold, options_of, show
from lsa_core import Settings
from lsa_core.settings import (
    CHOICES,
    JAPANESE_ONLY,
    PARTS_OF_SPEECH,
    PRESETS,
    RANGES,
    RULES,
    SWITCHES,
)
from lsa_core.support import limits
from lsa_core.support.language_names import language_codes
from lsa_core.support.messages import Message, _
from lsa_core.tokenizing.choices import LANGUAGES, tokenizers_for
from lsa_core.tokenizing.stop_words import built_in_stop_words

_HELP = {
    "window": Message("How many kept words on each side count as a word's context."),
    "dimensions": Message("How many axes the SVD keeps. Similarities use all of them."),
    "min_count": Message("Rarer words are left out of the tables and the map."),
    "compounds": Message("Counts 不採用 apart from 採用, and 観光客 as one word."),
    "negation": Message("Counts 満足しない apart from 満足する."),
}
_STEPS = (*range(1, 21), *range(25, 100, 5), *range(100, 501, 25))
_MORE = {
    Message("Words"): (
        *("language", "tokenizer", "compounds", "word_form"),
        *("stop_words", "parts_of_speech", "negation"),
    ),
    Message("Vocabulary"): ("min_count", "max_vocabulary", "min_length", "digits"),
    Message("PPMI space"): (
        *("distance_weighting", "cross_sentences"),
        *("smoothing", "shift", "ppmi_scaling"),
    ),
    Message("LSA space"): ("weighting", "unit_length", "lsa_scaling"),
}


def settings_panel(guest: Visitor) -> None:
    _presets(guest)
    for name in ("window", "dimensions"):
        setting_control(guest, name)
    with (box := fold(display.SETTINGS_OPEN, _("More settings"))):
        for title, names in _MORE.items() if box.open else ():
            st.markdown(f"**{title}**")
            for name in names:
                if guest.analysis.stages.tokens.stream.japanese or name not in JAPANESE_ONLY:
                    setting_control(guest, name)


def setting_control(guest: Visitor, name: str, place: str = "sidebar") -> None:
    value, label = getattr(guest.analysis.settings, name), str(SETTINGS[name])
    if getattr(guest.work.settings, name) is None:
        label += f" · {_('automatic')}"
    key = f"{place}-{name}"
    if name == "stop_words":
        _stop_words(guest, label, key)
        return
    shown = list(value) if name == "parts_of_speech" else value
    common = bound(key, shown, lambda new: guest.change(**{name: new}))
    common["help"] = str(_HELP[name]) if name in _HELP else None
    if name in SWITCHES:
        st.toggle(label, **common)
    elif name == "parts_of_speech":
        st.multiselect(label, **options_of({p: VALUES[p] for p in PARTS_OF_SPEECH}), **common)
    elif name == "language":
        st.selectbox(label, **options_of(_languages(value)), **common)
    elif name in CHOICES:
        st.selectbox(label, **options_of({c: VALUES[c] for c in _choices(guest, name)}), **common)
    elif name == "dimensions":
        st.select_slider(label, sorted({*_STEPS, value}), **common)
    elif name in ("window", "smoothing"):
        st.slider(label, *RANGES[name], step=0.05 if name == "smoothing" else 1, **common)
    else:
        low, high = RANGES[name]
        high = limits.max_vocabulary() if name == "max_vocabulary" else high
        st.number_input(label, low, high, step=type(low)(1), **common)


def _choices(guest: Visitor, name: str) -> tuple[str, ...]:
    language = guest.analysis.stages.tokens.language
    return tokenizers_for(language) if name == "tokenizer" else CHOICES[name]


def _languages(in_use: str) -> dict[str, str]:
    """Those that have word lists come first."""
    names = {code: language_name(code) for code in language_codes() if len(code) == 2}
    names[in_use] = language_name(in_use)
    return {c: names[c] for c in sorted(names, key=lambda c: (c not in LANGUAGES, names[c]))}


def _stop_words(guest: Visitor, label: str, key: str) -> None:
    in_use = guest.analysis.stages.words.filter.stop_words
    lists, labels = dict[str, tuple[str, ...]](none=()), {"none": _("None")}
    if built_in := built_in_stop_words(guest.analysis.stages.tokens.language):
        lists["built-in"], labels["built-in"] = built_in, _("Built-in list")
    chosen = next((name for name, words in lists.items() if words == in_use), "own")
    if chosen == "own":
        lists["own"], labels["own"] = in_use, _("Another list ({count:,})", count=len(in_use))
    change = bound(key, chosen, lambda name: guest.change(stop_words=lists[name]))
    st.selectbox(label, **options_of(labels), **change)


def _presets(guest: Visitor) -> None:
    """Word rules, negation and an uploaded stop list are the visitor's own, and stay."""
    built_in = built_in_stop_words(guest.analysis.stages.tokens.language)
    lists = (None, built_in, *(Settings.preset(name).stop_words for name in PRESETS))
    staying = {
        *RULES,
        "negation",
        "stop_words" if guest.work.settings.stop_words not in lists else "",
    }

    def apart_from_rules(settings: Settings) -> dict[str, Any]:
        return {name: value for name, value in vars(settings).items() if name not in staying}

    def choose(name: str) -> None:
        guest.change(**presets[name])
        show(display.SPACE, PRESETS.get(name, "ppmi"))

    labels = {"automatic": _("Automatic")} | {n: n for n in PRESETS}
    presets = {
        name: apart_from_rules(Settings() if name == "automatic" else Settings.preset(name))
        for name in labels
    }
    own = apart_from_rules(guest.work.settings)
    chosen = next(
        (name for name, values in presets.items() if values | {"layout": own["layout"]} == own),
        "own",
    )
    if chosen == "own":
        presets["own"], labels["own"] = own, _("Your own settings")
    st.selectbox(_("Preset"), **options_of(labels), **bound("preset", chosen, choose))
