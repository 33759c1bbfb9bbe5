"""What depends on where the dashboard runs."""

import os

import streamlit as st

from lsa_app.paths import ROOT
from lsa_core.support.messages import _

# Streamlit Community Cloud clones every app below this folder.
ON_COMMUNITY_CLOUD = ROOT.as_posix().startswith("/mount/src/")
LOOPBACK_NAMES = ("127.0.0.1", "localhost", "::1")  # by which a computer reaches only itself
CLOUD_LIMITS = {
    "LSA_LAB_MAX_TEXT_MB": "3",
    "LSA_LAB_MAX_VOCABULARY": "20000",
    "LSA_LAB_CACHE_MB": "80",
    "LSA_LAB_MEMORY_MB": "690",
}


def fit_limits_to_host() -> None:
    """The Cloud may give as little as 690 MB. A limit that the owner has set stays."""
    if ON_COMMUNITY_CLOUD:
        for name, value in CLOUD_LIMITS.items():
            os.environ.setdefault(name, value)


def privacy_note() -> str:
    in_the_browser = _("This tab keeps an encrypted copy, so that a reload loses nothing.")
    return f"{_on_the_server()} {in_the_browser}"


def _on_the_server() -> str:
    if ON_COMMUNITY_CLOUD:
        return _(
            "Your text goes to Streamlit Community Cloud, a service hosted in the US that collects "
            "usage statistics. LSA Lab holds it in memory only, until shortly after you leave."
        )
    if st.get_option("server.address") in LOOPBACK_NAMES:
        return _("Your text stays on the computer that runs LSA Lab, in memory only.")
    return _(
        "Your text goes to the server that runs this page. "
        "LSA Lab holds it in memory only, until shortly after you leave."
    )
