"""A word in the sentences that it came from, and its neighbours."""

from collections.abc import Callable, Sequence
from html import escape

import pandas as pd
import streamlit as st

from lsa_app.state import display
from lsa_app.ui.components import Handler, clickable, focus_on
from lsa_app.ui.controls import pager
from lsa_app.ui.downloads import HEADINGS, downloads
from lsa_app.ui.safe_text import code, html_table, word_button
from lsa_app.views import hit_filters
from lsa_app.views.evidence import PASSAGES_A_PAGE, show_passages
from lsa_core.analysis import Analysis
from lsa_core.charts.style import shortened
from lsa_core.concordance import find_hits
from lsa_core.export.sheets import EXCEL_ROWS
from lsa_core.groups import mentions_by_group
from lsa_core.space import too_rare
from lsa_core.support.messages import _, grouped
from lsa_core.tables import partner_rows
from lsa_core.trust import FIRM_SHARE

_PARTNERS = 8
_LONGEST_BAR_EM = 4
_LONGEST_GROUP = 60  # characters


def in_context(analysis: Analysis, word: str) -> None:
    if not word:
        return
    hits = find_hits(analysis, word)
    st.subheader(_("{word} in context ({count:,})", word=code(word), count=len(hits)), anchor=False)
    with st.container():
        hits = hit_filters.filtered(hits, word)
    text = st.container()
    with st.container(horizontal=True, vertical_alignment="center"):
        first = pager(
            display.CONTEXT_PAGER, len(hits), PASSAGES_A_PAGE, (word, hit_filters.chosen())
        )
        if len(hits):
            downloads(hits.table, "in-context", excel=len(hits) < EXCEL_ROWS)
    with text:
        show_passages(analysis, hits.passages(first, PASSAGES_A_PAGE), "context")
    by_group(analysis, [word], "word-by-group", lambda group: hit_filters.only_group(word, group))


def by_group(
    analysis: Analysis, words: Sequence[str], name: str, on_count: Callable[[str], object]
) -> None:
    """How many of each group's documents use any of the words. A click reports the group."""
    table = mentions_by_group(analysis, words)
    if len(table) < 2:
        return
    longest = table["proportion"].max() or 1
    rows = [
        (
            escape(shortened(group, _LONGEST_GROUP)),
            _count_button(number, count, size),
            f"{share:.1%}{_bar(share / longest)}",
        )
        for number, (group, count, size, share) in enumerate(table.itertuples(index=False))
    ]
    counted = (
        _("Documents that mention it")
        if len(words) == 1
        else _("Documents with any of these words")
    )
    clickable(
        html_table([_("Group"), counted, _("Proportion")], rows),
        name,
        lambda pick: on_count(table["group"].iloc[int(pick["group"])]),
    )
    downloads(table, name)


def _count_button(group: int, count: int, size: int) -> str:
    share = f"{grouped(count)} / {grouped(size)}"
    return f'<button class="lsa-count" data-group="{group}">{share}</button>' if count else share


def partners(analysis: Analysis, word: str) -> None:
    """The words that stand near it, which are not the same as the words that are used like it."""
    vocabulary = analysis.stages.vocabulary
    rows = partner_rows(analysis, word, len(vocabulary))[1:]
    if words := vocabulary.names(rows[~too_rare(vocabulary)[rows]][:_PARTNERS]):
        chips = " ".join(map(word_button, words))
        clickable(f'<div class="lsa-chips">{escape(_("Often near it:"))} {chips}</div>', "partners")


def _bar(share: float) -> str:
    return f'<span class="lsa-bar" style="width:{max(share, 0) * _LONGEST_BAR_EM:.2f}em"></span>'


def neighbour_list(table: pd.DataFrame, key: str, on_pick: Handler = focus_on) -> None:
    """Words with their similarity and, after resampling, how often each holds."""
    rows = [
        (
            word_button(word),
            f"{score:.3f}{_bar(score)}",
            *(f"{share:.0%} {'✓' * (share >= FIRM_SHARE)}" for share in holds),
        )
        for word, score, *holds in table.itertuples(index=False)
    ]
    clickable(html_table([str(HEADINGS[column]) for column in table], rows), key, on_pick)
    downloads(table, key)
