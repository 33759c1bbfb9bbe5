"""LSA Lab's entry point: navigation and the shared sidebar."""

import streamlit as st

from lsa_app.lessons.example_words import example_words
from lsa_app.state.links import open_link, remember_page
from lsa_app.ui.forgetting import forget_if_asked
from lsa_app.ui.frame import frame
from lsa_app.ui.keeper import keeper
from lsa_app.ui.looking_ahead import look_ahead
from lsa_app.ui.navigation import navigate
from lsa_app.views.sidebar import sidebar

forget_if_asked()
with frame() as guest:
    page = navigate()
    outside_the_page = st.container(key="keeper")
    keeper().take_offer(guest)
    open_link(guest)
    guest.settle()
    remember_page(guest, page.url_path or "text")  # the default page has no path
    if page.url_path == "learn":
        guest.example_words = example_words(guest.view)
    with outside_the_page:
        keeper().keep(guest)
    sidebar(guest)
    page.run()
    look_ahead(guest)
keeper().confirm()
