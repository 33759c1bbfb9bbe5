"""The choice between the two spaces."""

import streamlit as st

from lsa_app.controls import choice, current
from lsa_app.safe_text import markdown
from lsa_app.visitor import Visitor
from lsa_core import InputError
from lsa_core.messages import _
from lsa_core.space import KINDS, Space


def space_control() -> None:
    choice(
        "space",
        _("Space"),
        {"ppmi": "PPMI", "lsa": "LSA"},
        help=_(
            "PPMI compares words by the words around them. LSA compares them by their documents."
        ),
    )


def chosen_space(guest: Visitor) -> Space:
    """The chosen space or, with the reason, the other one where this text has only that."""
    wanted, other = KINDS[::-1] if current("space", "") == "lsa" else KINDS
    with st.container():  # so that a notice does not move the charts that follow
        try:
            space = guest.analysis.space(wanted)
        except InputError as error:
            try:
                space = guest.analysis.space(other)
            except InputError:
                raise error from None
            instead = _("Shown instead: the {space} space.", space=other.upper())
            st.info(f"{markdown(error.message)} {instead}")
        for notice in space.notices:
            st.info(markdown(notice))
    return space
