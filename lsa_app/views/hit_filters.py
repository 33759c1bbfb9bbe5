"""The folded controls that narrow a word's hits in context."""

from collections.abc import Sequence
from html import escape

import streamlit as st

from lsa_app.state import display
from lsa_app.state.visitor import visitor
from lsa_app.ui.components import clickable
from lsa_app.ui.controls import bound, choice, current, fold, options_of, show, typed, viewed
from lsa_app.ui.safe_text import markdown
from lsa_core import Corpus, InputError
from lsa_core.charts.style import shortened
from lsa_core.concordance import NEARBY_WORDS, Hits
from lsa_core.groups import own_grouping
from lsa_core.support.messages import _, grouped
from lsa_core.support.naming import unused_name

_OFFERED_VALUES = 500
_LONGEST_NAME = 60  # characters
# In place of a column's name: the groups that `context.by_group` lists. These may pool several of
# their column's values, such as the days of a month.
_GROUPS = ""


def only_group(word: str, group: str) -> None:
    """Narrow the word's hits to one of the corpus's groups, and scroll to them."""
    _start_anew(word)
    show(display.HITS_COLUMN, _GROUPS)
    show(display.HITS_VALUE, group)
    show(display.HITS_REVEALED, True)


def filtered(hits: Hits, word: str) -> Hits:
    """The hits that the visitor's filters leave, with a line that says so."""
    if current(display.HITS_OF) != word:
        _start_anew(word)
    corpus, total, conditions = hits.analysis.corpus, len(hits), []
    box = fold(display.HITS_FILTER_OPEN, _("Filter"), icon=":material/filter_list:", type="compact")
    if box.open:
        with box:
            _word_controls()
    if other := current(display.HITS_WITH).strip():
        nearby = current(display.HITS_REACH) == "nearby"
        try:
            hits = hits.with_word(other, nearby)
        except InputError as error:
            st.warning(f"{markdown(error.message)} {_('The hits are not filtered by it.')}")
        else:
            name = shortened(other, _LONGEST_NAME)
            conditions.append(
                _("near {word}", word=name) if nearby else _("in a document with {word}", word=name)
            )
    column = current(display.HITS_COLUMN)
    columns = _columns(corpus) if box.open or column is not None else {}
    if column == _GROUPS and column not in columns:
        column = corpus.group_name
    if column not in columns:
        column = None
    values = () if column is None else _values(corpus, column)
    if box.open and columns:
        with box:
            _column_controls(hits, columns, column, values)
    if column is not None and (value := current(display.HITS_VALUE)) is not None:
        hits = hits.with_value(values, value)
        conditions.append(f"{columns[column]}: {_value_name(value)}")
    if conditions:
        _summary(hits, total, conditions, word)
    return hits


def chosen() -> tuple[object, ...]:
    """The state of all the filters."""
    return tuple(current(control) for control in (*display.HITS_FILTERS, display.HITS_REACH))


def _start_anew(word: str) -> None:
    visitor().view.reset(*display.HITS_FILTERS)
    show(display.HITS_OF, word)


def _columns(corpus: Corpus) -> dict[str, str]:
    """What the hits can be filtered by, each with its name on screen."""
    columns = {name: shortened(name, _LONGEST_NAME) for name in corpus.column_names}
    if not corpus.groups:
        return columns
    if corpus.group_name in columns and tuple(_values(corpus, _GROUPS)) == corpus.groups:
        return columns  # the groups would only repeat their column
    return {_GROUPS: unused_name(_("Group"), columns)} | columns


def _values(corpus: Corpus, column: str) -> Sequence[str]:
    """Each document's value."""
    if column != _GROUPS:
        return corpus.grouped_by(column).groups or ()
    return own_grouping(corpus).document_names()


def _value_name(value: str) -> str:
    return shortened(value, _LONGEST_NAME) or _("(empty)")


def _word_controls() -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        typed(display.HITS_WITH, _("With the word"))
        choice(
            display.HITS_REACH,
            _("Where"),
            {"nearby": _("Nearby"), "document": _("Same document")},
            help=_(
                "Nearby is within {count} words, not counting dropped ones.", count=NEARBY_WORDS
            ),
        )


def _column_controls(
    hits: Hits, columns: dict[str, str], column: str | None, values: Sequence[str]
) -> None:
    def choose_column(new: str | None) -> None:
        show(display.HITS_COLUMN, new)
        show(display.HITS_VALUE, None)

    with st.container(horizontal=True):
        st.selectbox(
            _("Column"),
            **options_of(columns),
            index=None,
            placeholder=_("Any"),
            **bound("hits-column", column, choose_column),
        )
        if column is None:
            return
        counts, value = hits.count_values(values), current(display.HITS_VALUE)
        offered = [name for name, _count in counts.most_common(_OFFERED_VALUES)]
        offered += [] if value is None else [value]
        st.selectbox(
            _("Value"),
            **options_of(
                {name: f"{name or _('(empty)')} ({grouped(counts[name])})" for name in offered}
            ),
            index=None,
            placeholder=_("Any"),
            **viewed(display.HITS_VALUE, value),
        )
    if len(counts) > _OFFERED_VALUES:
        st.caption(
            _(
                "Values offered: the {shown:,} of {total:,} with most hits.",
                shown=_OFFERED_VALUES,
                total=len(counts),
            )
        )


def _summary(hits: Hits, total: int, conditions: list[str], word: str) -> None:
    counts = _(
        "Hits: {count:,} of {total:,}. Documents: {documents:,}.",
        count=len(hits),
        total=total,
        documents=hits.document_count,
    )
    reveal = " data-reveal" * current(display.HITS_REVEALED)
    show(display.HITS_REVEALED, None)
    clickable(
        f'<div class="lsa-narrowed"{reveal}><b>{escape(" · ".join(conditions))}</b> '
        f'{escape(counts)} <button class="lsa-link">{escape(_("Show all"))}</button></div>',
        "hit-filters",
        lambda _pick: _start_anew(word),
    )
