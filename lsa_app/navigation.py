"""The pages and their addresses."""

from typing import Any

import streamlit as st

from lsa_app.paths import ROOT
from lsa_core.messages import Message

# The key is the file's name in pages/, and its address.
PAGES = {
    "text": Message("Text"),
    "tokens": Message("Tokens"),
    "cooccurrence": Message("Co-occurrence"),
    "ppmi": Message("PPMI"),
    "svd": Message("SVD"),
    "map": Message("Map"),
    "search": Message("Search"),
    "learn": Message("Learn"),
    "export": Message("Export"),
}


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
    return st.navigation([home, *pages[1:], alias], position="top")
