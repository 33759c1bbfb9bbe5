"""Themes and words, group by group."""

from collections.abc import Callable, Sequence
from html import escape

import streamlit as st

from lsa_app.state.visitor import Visitor
from lsa_app.ui.downloads import downloads
from lsa_app.views.comparing.counted import Counted, items_of
from lsa_core.charts.comparisons import ARROWS
from lsa_core.charts.style import shortened
from lsa_core.comparison import Comparison
from lsa_core.grouping import Grouping
from lsa_core.support.arrays import IntArray
from lsa_core.support.messages import _

_WORDS_A_GROUP, _WORDS_A_SIDE, _FOLDED_WORDS = 8, 16, 40
_LONGEST_NAME = 60
_DARKEST_CELL = 0.45  # opacity


def no_difference() -> None:
    st.info(_("No difference here is beyond chance, once the documents' lengths are allowed for."))


def themes_by_group(guest: Visitor, groups: Grouping) -> None:
    comparison = Comparison.of(guest.analysis.stages, groups, items_of(guest, "themes"))
    if comparison.tests.direction.any():
        st.caption(
            _(
                "The share of each group's documents that have the theme. ▲ and ▼ mark more and "
                "fewer than in other groups' documents of like length, beyond chance."
            )
        )
    else:
        no_difference()
    counted = Counted(guest, comparison, "themes-by-group")
    share_table(counted, range(len(comparison.items.names)), _("Theme"))
    downloads(comparison.full_table, "themes-by-group")
    counted.passages()


def share_table(
    counted: Counted, items: Sequence[int], heading: str, verdicts: Sequence[str] = ()
) -> None:
    """A row for each item and a column for each group, shaded by share.

    A verdict on each item's trend takes the place of the arrows in its cells.
    """
    comparison = counted.comparison
    groups = range(len(comparison.groups.names))
    greatest = comparison.shares[list(items)].max(initial=0) or 1

    def cell(item: int, group: int) -> str:
        arrow = "" if verdicts else ARROWS[comparison.tests.direction[item, group]]
        shade = _DARKEST_CELL * comparison.shares[item, group] / greatest
        style = f"--lsa-shade:{shade:.2f}" + ";font-weight:700" * bool(arrow)
        return f'<td style="{style}">{counted.button(item, group, arrow)}</td>'

    head = "".join(f"<th>{_group_name(counted, group)}</th>" for group in groups)
    head += f"<th>{escape(_('Trend'))}</th>" if verdicts else ""
    ends = [f"<td>{escape(verdict)}</td>" for verdict in verdicts] or [""] * len(items)
    rows = "".join(
        f"<tr><th>{escape(comparison.items.names[item])}</th>"
        f"{''.join(cell(item, group) for group in groups)}{end}</tr>"
        for item, end in zip(items, ends, strict=True)
    )
    table = f"<table><tr><th>{escape(heading)}</th>{head}</tr>{rows}</table>"
    counted.show(f'<div class="lsa-table lsa-shares">{table}</div>')


def words_by_group(guest: Visitor, groups: Grouping) -> None:
    comparison = Comparison.of(guest.analysis.stages, groups)
    if not comparison.tests.direction.any():
        no_difference()
        return
    st.caption(
        _(
            "The share of a group's documents that use the word, against the share in the other "
            "groups. Only differences beyond chance are listed, the most telling first."
        )
    )
    counted = Counted(guest, comparison, "words-by-group")
    word_lists(
        counted, comparison.telling, _WORDS_A_SIDE if len(groups.names) == 2 else _WORDS_A_GROUP
    )
    downloads(comparison.table, "words-by-group")
    counted.passages()


def word_lists(
    counted: Counted, words_of: Callable[[int], IntArray], most: int, arrows: bool = False
) -> None:
    """A short list for each group. Groups without a word are named together beneath."""
    comparison = counted.comparison
    groups, lists, without = comparison.groups, [], []

    def line(row: int, group: int) -> str:
        arrow = ARROWS[comparison.tests.direction[row, group]] if arrows else ""
        word = f"<b>{arrow}{escape(comparison.items.names[row])}</b> "
        here, elsewhere = counted.button(row, group, word), counted.button(row, group, "", True)
        return f"<li>{_('{share} against {other}', share=here, other=elsewhere)}</li>"

    def more(rows: list[int], group: int) -> str:
        """The rest of a list, folded unless one of its numbers was just clicked."""
        lines = "".join(line(row, group) for row in rows[:_FOLDED_WORDS])
        if len(rows) > _FOLDED_WORDS:
            beyond = _("{count:,} more in the download", count=len(rows) - _FOLDED_WORDS)
            lines += f'<li class="lsa-tag">{escape(beyond)}</li>'
        summary = f"<summary>{escape(_('{count:,} more', count=len(rows)))}</summary>"
        state = " open" if 'class="lsa-focus"' in lines else ""
        return f"<details{state}>{summary}<ul>{lines}</ul></details>" if rows else ""

    for group in range(len(groups.names) - groups.has_rest):
        if rows := words_of(group).tolist():
            lines = "".join(line(row, group) for row in rows[:most])
            name, folded = _group_name(counted, group), more(rows[most:], group)
            lists.append(f"<section><p>{name}</p><ul>{lines}</ul>{folded}</section>")
        else:
            without.append(_group_name(counted, group))
    rest = f"<p>{escape(_('No word stands out in:'))} {' '.join(without)}</p>" if without else ""
    counted.show(f'<div class="lsa-lists">{"".join(lists)}</div>{rest}')


def _group_name(counted: Counted, group: int) -> str:
    name = shortened(counted.comparison.groups.names[group], _LONGEST_NAME)
    return f"<b>{escape(name)}</b> {counted.size_button(group)}"
