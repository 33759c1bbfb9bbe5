"""Where a cell's number comes from."""

import streamlit as st

from lsa_app.state import display
from lsa_app.ui.controls import pager
from lsa_app.ui.safe_text import code
from lsa_app.views.evidence import show_passages
from lsa_core.analysis import Analysis
from lsa_core.support.messages import _
from lsa_core.tracing import Cell, cell_passages, trace_cell

_PASSAGES = 6


def traced_cell(analysis: Analysis, word: str, context: str) -> None:
    cell = trace_cell(analysis, word, context)
    with st.container(border=True, key="trace"):
        st.subheader(f"{code(word)} × {code(context)}", anchor=False)
        if not cell.count:
            st.markdown(
                _("These words never meet within the window, so their count and PPMI are 0.")
            )
            return
        for line in worked_formulas(cell):
            st.latex(line)
        st.caption(
            _(
                "C counts the passages below. S is the sum of each word's row in the "
                "co-occurrence table, and N is the sum of all S, after smoothing."
            )
        )
        text = st.container()
        first = pager(display.CELL_PAGER, len(cell.meetings), _PASSAGES, (word, context))
        with text:
            show_passages(analysis, cell_passages(analysis, cell, first, _PASSAGES), "cell")


def worked_formulas(cell: Cell) -> tuple[str, str]:
    """LaTeX for the count and the PPMI, with this cell's numbers filled in."""
    terms = [rf"{times} \times {_number(weight)}" for times, weight in cell.by_distance.values()]
    weighted = any(weight != 1 for _times, weight in cell.by_distance.values())
    count = f"C = {' + '.join(terms) + ' = ' if weighted else ''}{_number(cell.count)}"
    power = f"^{{{cell.smoothing:g}}}" if cell.smoothing != 1 else ""
    shift = rf" - \log_2 {cell.shift:g}" if cell.shift != 1 else ""
    above = rf"{_number(cell.count)} \times {_number(cell.total)}"
    below = rf"{_number(cell.word_total)} \times {_number(cell.context_total)}{power}"
    fractions = (rf"\frac{{C \times N}}{{S_i \times S_j{power}}}", rf"\frac{{{above}}}{{{below}}}")
    steps = " = ".join(rf"\max\left(0,\ \log_2 {fraction}{shift}\right)" for fraction in fractions)
    return count, rf"\mathrm{{PPMI}} = {steps} = \mathbf{{{cell.ppmi:.3f}}}"


def _number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")
