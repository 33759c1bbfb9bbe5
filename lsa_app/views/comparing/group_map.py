"""The correspondence-analysis map of groups and words."""

from typing import Any

import streamlit as st

from lsa_app.state import display
from lsa_app.state.visitor import Visitor
from lsa_app.ui.components import chart
from lsa_app.ui.controls import current, show
from lsa_app.ui.downloads import downloads
from lsa_app.views.comparing.counted import Counted
from lsa_app.views.comparing.group_tables import no_difference, share_table
from lsa_core.charts.comparisons import group_map_figure
from lsa_core.comparison import Comparison
from lsa_core.grouping import Grouping
from lsa_core.support.messages import _


def group_map(guest: Visitor, groups: Grouping) -> None:
    comparison = Comparison.of(guest.analysis.stages, groups)
    if not comparison.tests.direction.any():
        no_difference()
        return
    mapped, rows = comparison.map(), guest.analysis.stages.vocabulary.rows
    counted = Counted(guest, comparison, "group-map")

    def open_word(clicked: dict[str, Any]) -> None:
        """Its passages from the group that uses it most, beneath its share in every group."""
        if (row := rows.get(str(clicked.get("word")))) is not None:
            show(display.MAPPED_WORD, clicked["word"])
            counted.pick({"word": f"{row} {comparison.shares[row].argmax()}"})

    st.caption(
        _(
            "Groups that lie together use these words alike, and a word lies towards the groups "
            "that use it most. The two axes show {share:.0%} of the differences in {count} words "
            "that set groups apart.",
            share=float(mapped.kept.sum()),
            count=len(mapped.items),
        )
    )
    chart(group_map_figure(comparison, mapped), "group-map", open_word)
    absent = len(groups.names) - len(mapped.groups)
    note = _("Groups that use none of these words, and are not on the map: {count}.", count=absent)
    downloads(lambda: comparison.map_table(mapped), "group-map", note if absent else "")
    if (word := current(display.MAPPED_WORD)) in rows:
        share_table(counted, [rows[word]], _("Word"))
        counted.passages()
