"""The pages and their addresses."""

from typing import Any

import streamlit as st

from lsa_app.i18n.names import PAGES
from lsa_app.paths import ROOT
from lsa_app.ui.page_scripts import close_menu_after_choice, hold_clicks_during_uploads


def navigate() -> Any:
    """Show the page links, and return the page that the address asks for."""
    pages = [
        st.Page(ROOT / "pages" / f"{name}.py", title=str(title), url_path=name)
        for name, title in PAGES.items()
    ]
    # Streamlit serves the default page at / only, so Text is listed twice to keep /text.
    text = ROOT / "pages" / "text.py"
    home = st.Page(text, title=pages[0].title, url_path="home", default=True)
    alias = st.Page(text, title=home.title, url_path="text", visibility="hidden")
    close_menu_after_choice()
    hold_clicks_during_uploads()
    return st.navigation([home, *pages[1:], alias], position="top")
