"""A word in the sentences that it came from, and its neighbours."""

from collections.abc import Sequence
from html import escape

import pandas as pd
import streamlit as st

from lsa_app.state import display
from lsa_app.ui.components import Handler, clickable, focus_on
from lsa_app.ui.controls import pager
from lsa_app.ui.downloads import HEADINGS, downloads
from lsa_app.ui.safe_text import code, html_table, passage_list, word_button
from lsa_core.analysis import Analysis
from lsa_core.groups import mentions_by_group
from lsa_core.passages import occurrences
from lsa_core.space import too_rare
from lsa_core.support.messages import _, grouped
from lsa_core.tables import partner_rows
from lsa_core.trust import FIRM_SHARE

_PASSAGES, _PARTNERS = 8, 8
_LONGEST_BAR_EM = 4


def in_context(analysis: Analysis, word: str) -> None:
    if not word:
        return
    count = int(analysis.stages.vocabulary.counts[analysis.stages.vocabulary.rows[word]])
    st.subheader(_("{word} in context ({count:,})", word=code(word), count=count), anchor=False)
    text = st.container()
    first = pager(display.CONTEXT_PAGER, count, _PASSAGES, word)
    text.html(passage_list(analysis.corpus, occurrences(analysis, word, first, _PASSAGES)))
    by_group(analysis, [word], "word-by-group")


def by_group(analysis: Analysis, words: Sequence[str], name: str) -> None:
    """How many of each group's documents use any of the words."""
    table = mentions_by_group(analysis, words)
    if len(table) < 2:
        return
    longest = table["proportion"].max() or 1
    rows = [
        (
            escape(group[:60]),
            f"{grouped(count)} / {grouped(size)}",
            f"{share:.1%}{_bar(share / longest)}",
        )
        for group, count, size, share in table.itertuples(index=False)
    ]
    st.html(
        html_table(
            [
                _("Group"),
                _("Documents that mention it")
                if len(words) == 1
                else _("Documents with any of these words"),
                _("Proportion"),
            ],
            rows,
        )
    )
    downloads(table, name)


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
