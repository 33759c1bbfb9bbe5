"""Whether the map shows the documents, and what colours them."""

from typing import Any

import streamlit as st

from lsa_app.state import display
from lsa_app.state.visitor import Visitor
from lsa_app.ui.controls import bound, current, options_of, show
from lsa_app.ui.safe_text import markdown
from lsa_core import InputError
from lsa_core.charts.document_colours import Colouring, by_group, by_theme
from lsa_core.grouping import grouping, grouping_of
from lsa_core.groups import own_grouping
from lsa_core.support.messages import _

# The menu's values. Any other is _COLUMN followed by a column's name.
_HIDDEN, _THEME, _GROUP, _COLUMN = "hidden", "theme", "group", "column "


def documents_control(guest: Visitor) -> None:
    corpus = guest.analysis.corpus
    labels = {_HIDDEN: _("Not shown"), _THEME: _("Coloured by theme")}
    if not corpus.groups:
        labels[_GROUP] = _("In one colour")
    elif corpus.group_name:
        labels[_GROUP] = _("Coloured by {column}", column=corpus.group_name)
    else:
        labels[_GROUP] = _("Coloured by group")
    for column in _other_columns(guest):
        labels[_COLUMN + column] = _("Coloured by {column}", column=column)
    choice = bound("map-documents", _chosen(guest), _choose)
    st.selectbox(_("Documents"), **options_of(labels), **choice, width=220)


def document_colouring(guest: Visitor, notes: Any) -> Colouring | None:
    """None while the documents are not shown. What the colours leave out is said in `notes`."""
    chosen, corpus = _chosen(guest), guest.analysis.corpus
    if chosen == _HIDDEN:
        return None
    if chosen == _THEME:
        try:
            return by_theme(guest.themes)
        except InputError as error:
            notes.caption(markdown(error.message))
            return by_group(grouping_of([""] * len(corpus), ""))
    if chosen == _GROUP:
        groups = own_grouping(corpus)
    else:
        groups = grouping(corpus, chosen.removeprefix(_COLUMN))
    if groups.names and groups.notes:
        notes.caption(" ".join(map(markdown, groups.notes)))
    return by_group(groups)


def _other_columns(guest: Visitor) -> list[str]:
    corpus = guest.analysis.corpus
    return [name for name in corpus.column_names if not corpus.groups or name != corpus.group_name]


def _chosen(guest: Visitor) -> str:
    if not current(display.MAP_DOCUMENTS):
        return _HIDDEN
    if current(display.MAP_BY_THEME):
        return _THEME
    column = current(display.MAP_COLUMN)
    return _COLUMN + column if column in _other_columns(guest) else _GROUP


def _choose(chosen: str) -> None:
    show(display.MAP_DOCUMENTS, chosen != _HIDDEN)
    show(display.MAP_BY_THEME, chosen == _THEME)
    show(display.MAP_COLUMN, chosen.removeprefix(_COLUMN) if chosen.startswith(_COLUMN) else None)
