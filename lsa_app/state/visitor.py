"""Everything that belongs to one visitor. It outlives page changes, unlike widgets."""

from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, replace
from typing import Any

import streamlit as st

from lsa_app.i18n.language import language_of
from lsa_app.samples import OPENING, SAMPLES
from lsa_app.state import display
from lsa_app.state.kept_choices import keep_sides, keep_trend_themes
from lsa_app.state.shelf import Desk, shelved
from lsa_app.state.view import View
from lsa_app.state.work import WORD_CHOICES, Source, Work, sample_work
from lsa_core import InputError, Settings, analyze
from lsa_core.analysis import Analysis
from lsa_core.filtering import Choice, Conditions, filter_choices, narrowed
from lsa_core.saving.saved import Saved
from lsa_core.stages.vocabulary import Vocabulary
from lsa_core.support import needs, room
from lsa_core.support.cache import Hold
from lsa_core.support.memory_guard import guarded, has_room
from lsa_core.support.messages import Message
from lsa_core.support.scheduling import turn
from lsa_core.themes import Themes

_UNDO_STEPS = 50
_AMPLE_ROOM = 5  # times what a space needs; then it can wait until a page asks for it


@dataclass(frozen=True)
class _Proposal:
    work: Work
    view: View | None = None  # given with another text, which also brings its own focus word
    focus: str = ""
    undo: Sequence[dict[str, Any]] = ()
    is_new_step: bool = True  # of undo


class Visitor:
    """A widget's callback only proposes a change. `settle` then does the work, at the start of the
    next run, and adopts the change if it can be analysed. A run that is interrupted leaves the
    proposal for the next one."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.work = sample_work(OPENING)
        self.focus = ""
        self.view = View()
        self.undo: list[dict[str, Any]] = []
        self.shelf: list[Desk] = []
        self.opened_link: str | None = None
        self.example_words: Container[str] = ()  # of the example in the lesson last visited
        self.opened_project: Work | None = None
        self.looked_ahead: Analysis | None = None  # whose other pages are being prepared
        self.hold = Hold()  # the results that the page shows
        # Each is shown once: at the top of the page, and beneath the focus word.
        self.problem: Message | None = None
        self.focus_problem: Message | None = None
        self._analyses: tuple[Analysis, Analysis] | None = None
        self._filter_choices: dict[str, dict[str, Choice]] = {}  # for columns of this corpus
        self._unread: Source | None = None
        self._proposal: _Proposal | None = None
        # `undo` and `opened_link` change before a proposal is settled. These are the values to go
        # back to if there is no memory for it, so that it can be tried again.
        self._settled: tuple[list[dict[str, Any]], str | None] = (self.undo, self.opened_link)

    @property
    def whole(self) -> Analysis:
        """The analysis of all documents, whatever the filter."""
        return self._analysed()[0]

    @property
    def analysis(self) -> Analysis:
        """The analysis that the pages show: of the documents that pass the filter."""
        return self._analysed()[1]

    @property
    def themes(self) -> Themes:
        return self.work.themes.themes(self.whole, self.analysis)

    @property
    def themes_if_any(self) -> Themes:
        return self.work.themes.themes_if_any(self.whole, self.analysis)

    @property
    def vocabulary(self) -> Vocabulary:
        return self.analysis.stages.vocabulary

    @property
    def proposed_settings(self) -> Settings:
        """The settings with any change that is still waiting for `settle`."""
        return (self._proposal.work if self._proposal else self.work).settings

    def open(self, work: Work, focus: str = "", view: View | None = None) -> None:
        """Propose another corpus. Without a `view`, the lasting display controls stay."""
        self._unread = None
        self._proposal = _Proposal(work, view or self.view.for_another_text(), focus)

    @property
    def desk(self) -> Desk:
        return Desk(self.work, self.view, self.focus, self.undo)

    def go_back(self, desk: Desk) -> None:
        """Propose a work from the shelf, as it was left."""
        self._unread = None
        self._proposal = _Proposal(desk.work, desk.view, desk.focus, desk.undo)

    def resume(self, desk: Desk, shelf: Sequence[Desk], link: str | None = None) -> None:
        """Take up the work of an earlier visit. A text that has just arrived then follows it."""
        source = self._unread or (self._proposal.work if self._proposal else self.work).source
        self._adopt(_Proposal(desk.work, desk.view, desk.focus, desk.undo), _analyse(desk.work))
        self.opened_link, self._settled = link, (self.undo, link)
        self.shelf, self.problem, self._proposal = list(shelf), None, None
        self._unread = source if source.files or source.pasted else None

    def saved(self, view: View) -> Saved:
        """The work as it is stored, with these of the display controls."""
        return Saved(
            self.whole, self.work.themes, self.work.only, self.focus, display.by_name(view)
        )

    def open_sample(self, key: str) -> None:
        view = self.view.for_another_text()
        view[display.SPACE] = SAMPLES[key].space
        self.open(sample_work(key), view=view)

    def read(self, source: Source) -> None:
        """Propose the visitor's own text, or the same text with other reading options."""
        self._unread = source

    def change(self, **changes: Any) -> None:
        """Propose other values for some settings."""
        proposal = self._proposal or _Proposal(self.work)
        try:
            settings = replace(proposal.work.settings, **changes)
        except InputError as error:
            self.problem = error.message
        else:
            self._proposal = replace(proposal, work=replace(proposal.work, settings=settings))

    def amend(self, **changes: Any) -> None:
        """Like `change`, but as a part of the last step of undo."""
        self.change(**changes)
        self._proposal = self._proposal and replace(self._proposal, is_new_step=False)

    def filter_choices(self, column: str) -> dict[str, Choice]:
        if column not in self._filter_choices:
            self._filter_choices[column] = filter_choices(self.work.corpus, column)
        return self._filter_choices[column]

    def narrow(self, column: str, values: Sequence[str]) -> None:
        """Propose to show only the documents with these values. None at all lifts the condition."""
        conditions = {**self.work.only, column: tuple(values)}
        self._filter({name: chosen for name, chosen in conditions.items() if chosen})

    def widen(self) -> None:
        self._filter({})

    def undo_rule(self) -> None:
        if self.undo:
            *self.undo, last = self.undo  # a new list, by which the browser's copy sees the change
            self.amend(**last)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Around a change. A refusal ends the block, and becomes the page's problem."""
        try:
            with guarded():
                yield
        except InputError as error:
            self.problem = error.message
        except MemoryError:
            self.problem = room.NO_ROOM
            self.undo, self.opened_link = self._settled

    def settle(self) -> None:
        """Carry out what was proposed; if that fails, say why and keep the previous work."""
        with self.attempt():
            is_new_text = self._unread is not None and self._unread.reading is None
            if self._unread:
                self._propose_reading(self._unread)
            if self._proposal:
                work, view = self._proposal.work, self._proposal.view or self.view
                # One turn for it all, or many texts could each take half of what they need.
                with turn(work.corpus.size) if is_new_text else nullcontext():
                    whole, shown = _analyse(work)
                    _secure_space(shown, view[display.SPACE])
                    if is_new_text:  # refuse a text that would leave no room for the other pages
                        room.need(needs.other_pages(work.corpus.size))
                self._adopt(self._proposal, (whole, shown))
        self._unread = self._proposal = None
        self._settled = (self.undo, self.opened_link)
        # A new visit analyses its small sample here, which even a full server must allow.
        with room.guarded(None):
            focus = self.vocabulary.words.verdicts.rules.merge.get(self.focus, self.focus)
            self.focus = focus if focus in self.vocabulary else ""

    def _analysed(self) -> tuple[Analysis, Analysis]:
        """The same objects while the work is the same, which keeps their results cached."""
        if self._analyses is None:
            self._analyses = _analyse(self.work)
        return self._analyses

    def _filter(self, only: Conditions) -> None:
        proposal = self._proposal or _Proposal(self.work)
        self._proposal = replace(proposal, work=replace(proposal.work, only=only))

    def _propose_reading(self, source: Source) -> None:
        """The settings of the visitor's last own text stay. A sample's go with the sample."""
        reading, before = source.read(), self._proposal.work if self._proposal else self.work
        works = (before, self.work, *(desk.work for desk in self.shelf))
        settings = next((work.settings for work in works if not work.source.sample), Settings())
        source = replace(source, reading=reading)
        if source.is_same_text(self.work.source) and (source.files or source.pasted):
            # Themes know their documents by their texts, so they stay. So does a filter that fits.
            fits = reading.corpus.digest == self.work.corpus.digest
            only = self.work.only if fits else {}
            work = replace(
                self.work, corpus=reading.corpus, settings=settings, source=source, only=only
            )
            self._unread, self._proposal = None, _Proposal(work)
        else:
            self.open(Work(reading.corpus, replace(settings, language=None), source))

    def _adopt(self, proposal: _Proposal, analyses: tuple[Analysis, Analysis]) -> None:
        work = proposal.work
        after = vars(work.settings)
        before = {name: old for name, old in vars(self.work.settings).items() if old != after[name]}
        if before and before.keys() <= WORD_CHOICES and proposal.is_new_step:
            self.undo = [*self.undo[-_UNDO_STEPS:], before]
        if proposal.view:
            self.shelf = shelved(self.shelf, self.desk, work)
            self.view, self.focus, self.undo = proposal.view, proposal.focus, list(proposal.undo)
        elif work.only != self.work.only or work.corpus.digest != self.work.corpus.digest:
            self._fit_view(work, analyses)
        if work.corpus is not self.work.corpus:
            self._filter_choices = {}
        self.work, self._analyses, self.looked_ahead = work, analyses, None

    def _fit_view(self, work: Work, analyses: tuple[Analysis, Analysis]) -> None:
        """To other documents of the same text. A copy is changed, since memory may run out."""
        view = View(self.view.chosen().items())
        view.reset(*display.BY_DOCUMENT_NUMBER)
        keep_sides(view, self.analysis.corpus, analyses[1].corpus)
        if view[display.TREND_THEMES]:
            after = work.themes.themes_if_any(*analyses)
            keep_trend_themes(view, self.themes_if_any.names, after.names)
        self.view = view


def _analyse(work: Work) -> tuple[Analysis, Analysis]:
    """Of all the documents, and of those that pass the filter."""
    whole = analyze(work.corpus, work.settings)
    shown = narrowed(whole, work.only)
    shown.stages.vocabulary.require_two_words()
    return whole, shown


def _secure_space(analysis: Analysis, kind: str) -> None:
    """If memory is short, compute the SVD now, so that a refusal keeps the previous work."""
    stages = analysis.stages
    svd = (stages.lsa_vectors if kind == "lsa" else stages.ppmi_vectors).svd
    tokens, words = len(stages.vocabulary.sequence.tokens), len(stages.vocabulary)
    size = needs.space(tokens, stages.cooccurrence.window, words, svd.dimensions)
    if not has_room(_AMPLE_ROOM * size):
        with suppress(InputError):  # the text has no such space, as the page will say
            _computed = svd.axes


def visitor() -> Visitor:
    if "visitor" not in st.session_state:
        st.session_state.visitor = Visitor(language_of(st.context.locale))
    return st.session_state.visitor
