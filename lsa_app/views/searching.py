"""Search for words and documents, and compare pasted texts."""

from collections.abc import Callable

import pandas as pd
import streamlit as st

from lsa_app.state import display
from lsa_app.state.visitor import Visitor
from lsa_app.ui.components import chart
from lsa_app.ui.controls import bound, choice, current, more_menu, show, viewed
from lsa_app.ui.downloads import folded_table
from lsa_app.ui.frame import refusals
from lsa_app.ui.page_scripts import reveal_if_asked, reveal_next
from lsa_app.ui.safe_text import code, markdown
from lsa_app.views.context import in_context, neighbour_list, partners
from lsa_app.views.search_hits import document_hits
from lsa_app.views.similar_words import neighbour_notes, similar_words
from lsa_app.views.space_choice import chosen_space, space_control
from lsa_core import InputError
from lsa_core.analysis import Analysis
from lsa_core.charts.heatmaps import heatmap
from lsa_core.charts.style import shortened
from lsa_core.query_reading import formula_notices, is_formula, query_notices
from lsa_core.search import similarity_table
from lsa_core.space import usable_space
from lsa_core.stages.query import counted_as, read_terms
from lsa_core.stages.ranking import Ranking
from lsa_core.support.messages import Message, _
from lsa_core.tables import most_telling_word
from lsa_core.tokenizing.filter import Reason

_EXAMPLE_DOCUMENTS, _EXAMPLE_LENGTH = 6, 2_000  # compared until the visitor types texts
_LONGEST_TEXT, _LONGEST_FORMULA, _LONGEST_LIST = 80, 100, 300  # characters shown
_ANSWER = "search-answer"  # its container's key


def search(guest: Visitor) -> None:
    analysis = guest.analysis

    def ask(query: str) -> None:
        guest.focus = _as_word(analysis, query) or guest.focus
        show(display.QUERY, query)
        show(display.QUERY_OF_FOCUS, guest.focus)
        show(display.LIKE_DOCUMENT, None)
        reveal_next(_ANSWER)

    # A new focus word, clicked here or on another page, replaces the query.
    query = current(display.QUERY) if current(display.QUERY_OF_FOCUS) == guest.focus else ""
    asked = query or guest.focus
    query = asked or _opening_word(analysis)
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        st.text_input(
            _("A word, a phrase, or a − b + c"),
            **bound("query", query, ask),
            icon=":material/search:",
        )
        space_control()
        rank = _ranking(_("Rank documents by"))

    with st.container(key=_ANSWER), refusals():
        if asked:
            _answer(guest, query, rank)
        else:
            _example(guest, query, ask)
    reveal_if_asked(_ANSWER)


def _example(guest: Visitor, word: str, ask: Callable[[str], None]) -> None:
    """A word that nobody asked for. Its documents need the LSA space, so they wait for a click."""
    left, right = st.columns([2, 3], gap="large")
    with left, refusals():
        _words_near(guest, word)
    with right:
        label = _("Find documents about {word}", word=code(word))
        st.button(label, on_click=ask, args=(word,), icon=":material/search:")
        in_context(guest.analysis, word)


def _words_near(guest: Visitor, word: str) -> None:
    similar_words(guest, chosen_space(guest), word)
    partners(guest.analysis, word)


def _answer(guest: Visitor, query: str, rank: Ranking) -> None:
    analysis = guest.analysis
    if is_formula(analysis.stages.words, query):
        with refusals():
            _formula(guest, query)
            return
    _tell(query_notices(analysis.stages, query, rank))
    word = _as_word(analysis, query)
    if not word:
        document_hits(analysis, query, rank)
        return
    left, right = st.columns([2, 3], gap="large")
    with left, refusals():
        _words_near(guest, word)
    with right, refusals():
        document_hits(analysis, query, rank)
    in_context(analysis, word)


def compare_texts(guest: Visitor) -> None:
    text = st.text_area(
        _("Texts to compare, one a line"),
        **viewed(display.COMPARED_TEXTS, current(display.COMPARED_TEXTS)),
        placeholder=_("Left empty, this compares the first documents of your text."),
    )
    rank, analysis = _ranking(_("Compare by")), guest.analysis
    texts = [line for line in (text or "").splitlines() if line.strip()]
    if not texts:
        first = guest.vocabulary.sequence.filled_documents()[:_EXAMPLE_DOCUMENTS]
        texts = [analysis.corpus.texts[document][:_EXAMPLE_LENGTH] for document in first]
    numbers = range(1, len(texts) + 1)
    names = [f"{n}. {shortened(line, _LONGEST_TEXT)}" for n, line in enumerate(texts, 1)]
    table = pd.DataFrame(similarity_table(analysis, texts, rank), names, numbers)
    chart(heatmap(table), "text-similarity")
    terms = [term for terms in read_terms(analysis.stages.words, texts) for term in terms]
    dropped = dict.fromkeys(t.word for t in terms if t.reason != Reason.KEPT)
    unknown = dict.fromkeys(
        t.word for t in terms if t.word not in dropped and t.word not in analysis.stages.vocabulary
    )
    if dropped:
        words = code(shortened(", ".join(dropped), _LONGEST_LIST))
        st.caption(_("Dropped, as in your text: {words}", words=words))
    if unknown:
        words = code(shortened(", ".join(unknown), _LONGEST_LIST))
        st.caption(_("Not in the vocabulary, so they count as keywords only: {words}", words=words))
    folded_table(table, "text-similarity")


def _ranking(label: str) -> Ranking:
    names: dict[Ranking, str] = {"blend": _("Blend"), "lsa": "LSA", "keywords": _("Keywords")}
    hint = _("LSA finds related documents, keywords find exact words, and the blend does both.")
    with (box := more_menu("search")):
        if box.open:
            choice(display.RANKING, label, names, help=hint)
    return current(display.RANKING)


def _opening_word(analysis: Analysis) -> str:
    """A word that has neighbours to show, if the text gives a space at all."""
    try:
        space, _excuse = usable_space(analysis.stages, current(display.SPACE))
    except InputError:
        return most_telling_word(analysis)
    return space.example_word()


def _formula(guest: Visitor, formula: str) -> None:
    space = chosen_space(guest)
    nearest = space.arithmetic(formula)
    _tell(formula_notices(guest.analysis.stages.words, formula))
    title = _("Nearest to {sum}", sum=code(shortened(formula, _LONGEST_FORMULA)))
    st.subheader(title, anchor=False)
    neighbour_list(nearest, "arithmetic")
    neighbour_notes(space, nearest)


def _tell(notices: list[Message]) -> None:
    with st.container():  # so that a notice does not move what follows
        if notices:
            st.info("  \n".join(map(markdown, notices)))


def _as_word(analysis: Analysis, query: str) -> str:
    try:
        if is_formula(analysis.stages.words, query):
            return ""
        return counted_as(analysis.stages.vocabulary, query)
    except InputError:
        return ""
