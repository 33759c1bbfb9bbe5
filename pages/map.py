import streamlit as st

from lsa_app.ui.controls import formula
from lsa_app.ui.frame import open_page, refusals
from lsa_app.views import word_map
from lsa_app.views.selection import selection
from lsa_app.views.space_choice import chosen_space
from lsa_core.support.messages import _

guest = open_page(
    _("Map"),
    _(
        "Words that are used alike lie close together. "
        "Zoom in for more labels; click a word to follow it."
    ),
)
more = word_map.map_controls(guest)
with refusals():
    drawn = word_map.lay_out(chosen_space(guest))
    with more:
        if more.open:
            word_map.more_map_controls(drawn)
    word_map.draw_map(guest, drawn, height=500)
    word_map.map_notes(drawn)
    with st.container(), refusals():
        selection(guest)
        word_map.focus_details(guest, drawn)
    word_map.map_data(drawn)
formula(
    _(
        "**Plain SVD** plots two columns of the word vectors exactly. "
        "Rare words crowd at the origin."
    ),
    _("**Directions** gives every vector length 1, centres them, and plots their principal axes."),
    _("**t-SNE** moves the words until each one's nearest neighbours lie beside it."),
    _(
        "Colours are clusters of the full vectors, named by their typical words. Larger dots are "
        "more frequent words. Similarities always use all dimensions, whatever the map shows."
    ),
    _(
        "A word's true neighbours are its nearest by cosine. They are counted only if the text "
        "differs from its own words shuffled."
    ),
)
