"""A word in the sentences that it came from, and its neighbours."""

import pandas as pd
import streamlit as st

from lsa_app.components import clickable
from lsa_app.controls import pager
from lsa_app.safe_text import code, html_table, passage_list, word_button
from lsa_app.tables import HEADINGS, downloads
from lsa_app.visitor import Visitor
from lsa_core.messages import _
from lsa_core.passages import occurrences

_PASSAGES = 8


def in_context(guest: Visitor) -> None:
    analysis, word = guest.analysis, guest.focus
    if not word:
        return
    count = int(analysis.kept.counts[analysis.numbers[word]])
    st.subheader(_("{word} in context ({count:,})", word=code(word), count=count), anchor=False)
    text = st.container()
    first = pager("context", count, _PASSAGES, word)
    text.html(passage_list(analysis.corpus, occurrences(analysis, word, first, _PASSAGES)))


def neighbour_list(table: pd.DataFrame, key: str) -> None:
    """Words with their similarity and, after resampling, how often each holds."""
    rows = [
        (
            word_button(word),
            f'{score:.3f}<span class="lsa-bar" style="width:{max(score, 0) * 4:.2f}em"></span>',
            *(f"{share:.0%} {'✓' * (share >= 0.8)}" for share in holds),
        )
        for word, score, *holds in table.itertuples(index=False)
    ]
    clickable(html_table([str(HEADINGS[column]) for column in table], rows), key)
    downloads(table, key)
