"""The word map, its controls, and what it says about itself."""

from functools import partial
from typing import Any

import streamlit as st

from lsa_app.i18n.names import SETTINGS, VALUES
from lsa_app.state import display
from lsa_app.state.pictured import Drawn, map_in_view
from lsa_app.state.visitor import Visitor, visitor
from lsa_app.ui.components import chart, focus_on
from lsa_app.ui.controls import amount, bound, current, more_menu, options_of, show, switch
from lsa_app.ui.downloads import folded_table
from lsa_app.ui.safe_text import code
from lsa_app.views.context import in_context, partners
from lsa_app.views.map_documents import document_colouring, documents_control
from lsa_app.views.selection import select
from lsa_app.views.similar_words import similar_words
from lsa_app.views.space_choice import space_control
from lsa_core import trust
from lsa_core.charts.maps import axis_titles, map_figure
from lsa_core.clusters import MAX_CLUSTERS
from lsa_core.layout import DEFAULT_WORDS, MAX_WORDS, WordMap, document_points
from lsa_core.settings import CHOICES
from lsa_core.space import Space
from lsa_core.support.messages import _
from lsa_core.tables import map_table

_FEWEST_WORDS = 20


def map_controls(guest: Visitor) -> Any:
    """Returns the More menu, for `more_map_controls` to add to once the map is laid out."""
    with st.container(horizontal=True, vertical_alignment="bottom"):
        space_control()
        documents_control(guest)
        with (more := more_menu("map")):
            if more.open:
                _layout_controls(guest)
        return more


def _layout_controls(guest: Visitor) -> None:
    st.segmented_control(
        str(SETTINGS["layout"]),
        **options_of({layout: VALUES[layout] for layout in CHOICES["layout"]}),
        **bound("layout", guest.analysis.settings.layout, lambda new: guest.change(layout=new)),
        required=True,
    )
    switch(display.MAP_3D, _("3-D"))


def more_map_controls(drawn: Drawn) -> None:
    space, shown, clusters = drawn
    most = min(MAX_WORDS, int((space.lengths > 0).sum()))
    amount(
        display.MAP_WORDS,
        _("Words on the map"),
        min(_FEWEST_WORDS, most),
        most,
        DEFAULT_WORDS[shown.layout],
    )
    amount(
        display.MAP_CLUSTERS,
        _("Clusters"),
        1,
        min(MAX_CLUSTERS, len(shown.rows)),
        len(clusters.names),
    )
    if shown.layout != "tsne":
        labels = (_("Axis across"), _("Axis up"), _("Axis in depth"))
        for place, axis in enumerate(shown.axes):
            last = max(space.dimensions, len(shown.axes))
            change = bound(f"axis-{place}", axis + 1, partial(_choose_axis, shown.axes, place))
            st.number_input(labels[place], 1, last, **change)


def _choose_axis(axes: tuple[int, ...], place: int, number: int) -> None:
    """An axis that is in use elsewhere changes places with the one it replaces."""
    numbers = [axes[place] + 1 if axis + 1 == number else axis + 1 for axis in axes]
    numbers[place] = number
    for control, value in zip(display.MAP_AXES, numbers, strict=False):
        show(control, value)


def lay_out(space: Space, simple: bool = False) -> Drawn:
    return map_in_view(space, visitor().view, simple)


def draw_map(guest: Visitor, drawn: Drawn, height: int, simple: bool = False) -> None:
    def pick(point: dict[str, Any]) -> None:
        focus_on(point)
        select({"documents": [point["document"]]} if "document" in point else {})

    picture, notes = st.container(), st.container()
    colouring = None if simple else document_colouring(guest, notes)
    focus = guest.focus if drawn.space.has_vector(guest.focus) else ""
    figure = map_figure(*drawn, focus, colouring or False, height)
    title = _("Documents among their words") if colouring else _("Words that are used alike")
    has_selection = bool(current(display.SELECTED_WORDS) or current(display.SELECTED_DOCUMENTS))
    with picture:
        chart(figure, "map", pick, None if simple else select, title, has_selection)


def map_notes(drawn: Drawn) -> None:
    space, shown, _clusters = drawn
    notes = [_trust_note(space, shown)]
    if shown.layout == "tsne":
        notes.append(
            _("With t-SNE only nearness means something; directions and wide gaps do not.")
        )
    notes += words_left_out(space, shown)
    if current(display.MAP_DOCUMENTS):
        placed = len(document_points(space, shown)[0])
        notes.append(
            _(
                "Documents on the map: {shown:,} of {total:,}.",
                shown=placed,
                total=len(space.stages.corpus),
            )
        )
    if len(shown.axes) == 3:
        notes.append(_("Drag to turn the map."))
        notes += map(code, axis_titles(space, shown))
    st.caption(" ".join(notes))


def words_left_out(space: Space, shown: WordMap) -> list[str]:
    notes = []
    total, unplaced = len(space.lengths), int((space.lengths == 0).sum())
    if len(shown.rows) < total - unplaced:
        notes.append(
            _(
                "On the map: the most telling {shown:,} of {total:,} words.",
                shown=len(shown.rows),
                total=total,
            )
        )
    if unplaced:
        notes.append(
            _("Words with no context or no weight on these axes: {count:,}.", count=unplaced)
        )
    return notes


def _trust_note(space: Space, shown: WordMap) -> str:
    if not trust.has_structure(space):
        return _(
            "**Nearness on this map may be chance:** the text is too short or too even to be told "
            "from its own words shuffled."
        )
    if space.dimensions == 1:
        return _("**With one dimension every cosine is 1 or −1,** so no word has nearest words.")
    return _(
        "**{kept:.0%} of true neighbours stay neighbours on this map** "
        "(each word's nearest {size}).",
        kept=trust.neighbours_kept(space, shown),
        size=trust.neighbourhood_size(shown),
    )


def focus_details(guest: Visitor, drawn: Drawn) -> None:
    if not guest.focus:
        return
    left, right = st.columns([2, 3], gap="large")
    with right:
        in_context(guest.analysis, guest.focus)
    with left:
        similar_words(guest, drawn.space, guest.focus)
        partners(guest.analysis, guest.focus)
        if false := trust.false_neighbours(drawn.space, drawn.shown, guest.focus):
            st.markdown(
                _("These only look close on the map: {words}", words=" ".join(map(code, false)))
            )


def map_data(drawn: Drawn) -> None:
    folded_table(lambda: map_table(*drawn), "map")
