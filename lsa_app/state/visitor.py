"""Everything that belongs to one visitor. It outlives page changes, unlike widgets."""

from dataclasses import dataclass, field, replace
from typing import Any

import streamlit as st

from lsa_app.i18n.language import language_of
from lsa_app.samples import OPENING, SAMPLES, sample_corpus
from lsa_core import Corpus, InputError, Settings, analyze
from lsa_core.analysis import Analysis
from lsa_core.reading import Options, Reading
from lsa_core.settings import RULES
from lsa_core.support.messages import Message

_UNDO_STEPS = 50
_UNDOABLE = {*RULES, "stop_words"}
# Entries of `Visitor.view` that point into one corpus, and go with it.
_ABOUT_THE_TEXT = (
    *("cell", "selection", "token", "like", "words", "query", "other", "offset", "texts"),
    *("lesson5-first", "lesson5-second", "lesson6-word", "lesson7-word"),
)


@dataclass(frozen=True)
class Source:
    """Where the corpus came from, kept so that it can be read again with other options."""

    sample: str = ""
    pasted: str = ""
    files: tuple[tuple[str, bytes], ...] = ()
    options: Options = field(default_factory=Options)
    reading: Reading | None = None


@dataclass(frozen=True)
class Work:
    corpus: Corpus
    settings: Settings
    source: Source = field(default_factory=Source)


class Visitor:
    """Changes go to `proposed` first. `settle` adopts them if they can be analysed."""

    analysis: Analysis

    def __init__(self, language: str) -> None:
        self.language = language
        self.work = sample_work(OPENING)
        self.shelved: Work | None = None  # their own text, while a sample is open
        self.proposed: Work | None = None
        self.problem: Message | None = None  # shown once, at the top of the page
        self.focus = ""
        self.view: dict[str, Any] = {}  # display controls, as plain data
        self.undo: list[dict[str, Any]] = []
        self._proposed_view: dict[str, Any] | None = None
        self._proposed_focus = ""
        self._undoing = False

    def open(self, work: Work, focus: str = "", view: dict[str, Any] | None = None) -> None:
        """Propose another corpus. Without a `view`, the display controls stay as they are."""
        if view is None:
            view = self._lasting_view()
        self.proposed, self._proposed_view, self._proposed_focus = work, view, focus

    def open_sample(self, key: str) -> None:
        self.open(sample_work(key), view=self._lasting_view() | {"space": SAMPLES[key].space})

    def open_text(self, source: Source) -> None:
        """Propose the visitor's own text. Their settings stay, but a sample's go with it."""
        assert source.reading
        old, settings = self.work.source, self.work.settings
        if old.sample and settings == SAMPLES[old.sample].settings:
            settings = Settings()
        if (old.files, old.pasted) != (source.files, source.pasted):
            self.open(Work(source.reading.corpus, replace(settings, language=None), source))
        else:  # the same text, read in another way
            self.proposed = Work(source.reading.corpus, settings, source)

    def change(self, **changes: Any) -> None:
        """Propose other values for some settings."""
        work = self.proposed or self.work
        try:
            self.proposed = replace(work, settings=replace(work.settings, **changes))
        except InputError as error:
            self.problem = error.message

    def undo_rule(self) -> None:
        if self.undo:
            self.change(**self.undo.pop())
            self._undoing = True

    def settle(self) -> None:
        """Analyse the proposal and adopt it; if that fails, say why and keep the previous work."""
        if work := self.proposed:
            try:
                self.analysis = analyze(work.corpus, work.settings)
                self.analysis.require_two_words()
            except InputError as error:
                self.problem = error.message
            else:
                self._adopt(work)
            self.proposed, self._proposed_view, self._undoing = None, None, False
        self.analysis = analyze(self.work.corpus, self.work.settings)
        focus = self.analysis.words.rules.merge.get(self.focus, self.focus)
        self.focus = focus if focus in self.analysis.numbers else ""

    def _lasting_view(self) -> dict[str, Any]:
        return {k: v for k, v in self.view.items() if not k.startswith(_ABOUT_THE_TEXT)}

    def _adopt(self, work: Work) -> None:
        after = vars(work.settings)
        before = {name: old for name, old in vars(self.work.settings).items() if old != after[name]}
        if before and before.keys() <= _UNDOABLE and not self._undoing:
            self.undo = [*self.undo[-_UNDO_STEPS:], before]
        if self._proposed_view is not None:
            self.view, self.focus, self.undo = self._proposed_view, self._proposed_focus, []
        if not self.work.source.sample or not work.source.sample:
            self.shelved = self.work if work.source.sample else None
        self.work = work


def sample_work(key: str) -> Work:
    return Work(sample_corpus(key), SAMPLES[key].settings, Source(sample=key))


def visitor() -> Visitor:
    if "visitor" not in st.session_state:
        st.session_state.visitor = Visitor(language_of(st.context.locale))
    return st.session_state.visitor
