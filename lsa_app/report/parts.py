"""The pieces that the report is built from. Every cell and sentence is escaped here."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from lsa_app.ui.safe_text import html_table
from lsa_core.charts.style import Figure
from lsa_core.support.messages import formatted


class Section(NamedTuple):
    key: str
    title: str
    lead: str
    html: str
    figure: Figure | None = None


def text_table(head: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    def cell(value: object) -> str:
        style = ".3f" if isinstance(value, float) else "," if isinstance(value, int) else ""
        return escape(formatted(value, style))

    return html_table(head, ([*map(cell, row)] for row in rows))


def note(*sentences: str) -> str:
    return f'<p class="note">{escape(" ".join(sentences))}</p>'


def folded(title: str, html: str) -> str:
    return f"<details><summary>{escape(title)}</summary>{html}</details>"
