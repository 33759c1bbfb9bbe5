"""Two sides pooled from a column's values: their words, their themes, and one word's company."""

import streamlit as st

from lsa_app.state import display
from lsa_app.state.pictured import sides_in_view
from lsa_app.state.visitor import Visitor
from lsa_app.ui.controls import bound, choice, show, typed
from lsa_app.ui.downloads import downloads
from lsa_app.ui.safe_text import code, markdown
from lsa_app.views.comparing.counted import Counted
from lsa_app.views.comparing.group_tables import (
    no_difference,
    themes_by_group,
    word_lists,
    words_by_group,
)
from lsa_core.company import REACH, Company
from lsa_core.grouping import Grouping
from lsa_core.support.arrays import largest
from lsa_core.support.messages import _
from lsa_core.support.naming import listing

_COMPANIONS = 12


def two_sides(guest: Visitor, groups: Grouping) -> None:
    groups.require_two()
    first, second = sides_in_view(groups, guest.view)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        _side(display.FIRST_SIDE, _("One side"), groups.names, first, [])
        _side(display.SECOND_SIDE, _("The other side"), groups.names, second, first)
        kinds = {"words": _("Words"), "themes": _("Themes"), "company": _("One word's company")}
        kind = choice(display.SIDES_SHOW, _("Show"), kinds, label_visibility="collapsed")
    if absent := [name for side in display.SIDES for name in guest.view[side.absent]]:
        names = code(listing(absent))
        st.warning(_("Chosen, but not a group of the documents shown: {names}", names=names))
    sides = groups.sides(first, second)
    {"words": words_by_group, "themes": themes_by_group, "company": _company}[kind](guest, sides)
    for note in sides.notes[len(groups.notes) :]:
        st.caption(markdown(note))


def _side(
    side: display.Side,
    label: str,
    names: tuple[str, ...],
    chosen: list[str] | None,
    taken: list[str],
) -> None:
    """`chosen` is None for all the groups that are not `taken` by the other side."""

    def store(new: list[str]) -> None:
        show(side.places, list(map(names.index, new)))
        show(side.absent, None)

    st.multiselect(
        label,
        [name for name in names if name not in taken],
        placeholder=_("All others") if chosen is None else _("Choose some values."),
        width=280,
        wrap=True,
        **bound(f"view-{side.places.name}", chosen or [], store),
    )


def _company(guest: Visitor, sides: Grouping) -> None:
    vocabulary = guest.analysis.stages.vocabulary
    usual = guest.focus or vocabulary.name(int(largest(vocabulary.counts, 1)[0]))
    word = typed(display.COMPANY_OF, _("Word"), usual, width=280)
    company = Company(guest.analysis, sides, word)
    if not company.comparison.tests.direction.any():
        no_difference()
    st.caption(
        _(
            "Of each side's documents with {word}, the share that have another word within "
            "{reach} kept words of it. ▲ marks more than on the other side, beyond chance.",
            word=code(company.word),
            reach=REACH,
        )
    )
    counted = Counted(
        guest, company.comparison, "company", company.passage, common_words=[company.word]
    )
    word_lists(counted, lambda side: company.companions(side, _COMPANIONS), _COMPANIONS, True)
    downloads(lambda: company.table(_COMPANIONS), "company")
    counted.passages()
