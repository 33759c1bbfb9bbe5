"""The share link and the project file, with the report beside them."""

from urllib.parse import urlsplit

import streamlit as st

from lsa_app.i18n.names import PAGES
from lsa_app.server.hosting import LOOPBACK_NAMES, privacy_note
from lsa_app.state import display, links
from lsa_app.state.visitor import Visitor
from lsa_app.state.work import Source, saved_work
from lsa_app.ui.controls import current, options_of, switch, viewed
from lsa_app.ui.copy_button import copy_button
from lsa_app.ui.downloads import download
from lsa_app.ui.frame import refusals
from lsa_app.ui.upload import upload
from lsa_app.views.export_report import report_download
from lsa_core import project
from lsa_core.support.messages import _
from lsa_core.support.scheduling import turn

PROJECT_FILE = f"project.{project.EXTENSION}"
_UNPACKED_TIMES = 10  # a text is up to about so many times as large as its project file


def share(guest: Visitor) -> None:
    with st.container(border=True), refusals():
        _link(guest)
    left, right = st.columns(2, border=True)
    with left:
        _project(guest)
    with right, refusals():
        report_download(guest)


def project_download(guest: Visitor) -> None:
    saved = guest.saved(guest.view.travelling())
    with refusals():
        project.check_savable(saved)
        label = _("Download the project")
        download(label, PROJECT_FILE, lambda: project.to_bytes(saved))


def _link(guest: Visitor) -> None:
    st.subheader(_("Link"), anchor=False)
    about = st.container()
    page = current(display.LINK_PAGE)
    base = links.base_address(st.context.url or "")
    plain = links.link_for(guest, base, page)
    stand_in = links.lesson_alone(guest, page) if plain is None else None
    if stand_in and (plain := links.link_for(stand_in, base, page)):
        guest = stand_in
    if plain is None:
        about.info(
            _(
                "This text with its settings does not fit in a link of {limit:,} characters. "
                "Send the project file instead.",
                limit=links.MAX_LENGTH,
            )
        )
        if links.link_for(guest, base, "map"):  # only what this page adds is too much
            _page_choice(page)
        return
    if stand_in:
        about.markdown(
            _("Your work does not fit in a link, so this one opens the lesson without it.")
        )
    elif guest.work.source.sample:
        about.markdown(
            _("The link opens this sample with your settings, word rules, themes, filter and view.")
        )
    else:
        about.markdown(
            _(
                "**Your text is inside the link**, with its name, labels and groups, and your "
                "settings, word rules, themes, filter and view. Anyone who has the link can read "
                "all of it, whatever the filter."
            )
        )
        if columns := links.linked_columns(guest, page):
            about.text(_("Columns in the link: {names}", names=" · ".join(columns)))
    if worksheet := links.linked_worksheet(guest.view, page):
        about.text(_("The link opens the worksheet and holds its text: {text}", text=worksheet))
    box, row = st.container(), st.container(horizontal=True, vertical_alignment="bottom")
    address, typed = plain, links.typed_text(guest, page)
    if typed and switch(display.LINK_WITH_TYPED, _("Include my searches and other typed text")):
        if longer := links.link_for(guest, base, page, with_typed=True):
            address = longer
            st.text(_("Also in the link: {texts}", texts=" · ".join(typed)))
        else:
            st.warning(_("What you typed is too long for the link, so it is left out."))
    with box.container(key="share-link"):
        st.code(address, language=None)
    with row:
        copy_button(_("Copy the link"), address, "link")
        _page_choice(page)
    if urlsplit(base).hostname in LOOPBACK_NAMES:
        st.caption(
            _("This address works only on this computer. Send other people the project file.")
        )


def _page_choice(page: str) -> None:
    options = options_of(PAGES) | viewed(display.LINK_PAGE, page)
    st.selectbox(_("It opens at"), **options, width=200)


def _project(guest: Visitor) -> None:
    st.subheader(_("Project file"), anchor=False)
    st.markdown(
        _(
            "The whole table, **with every row and column**, and your settings, word rules, "
            "themes, filter and view. It reopens on what you see now."
        )
    )
    project_download(guest)
    files = upload(_("Open a project"), "project", (project.EXTENSION,), several=False)
    st.caption(privacy_note())
    if guest.opened_project is guest.work:
        st.success(_("The project is open."))
    guest.opened_project = None
    for _name, data in files:
        with guest.attempt():
            with turn(_UNPACKED_TIMES * len(data)):
                opened = project.from_bytes(data)
            guest.opened_project = work = saved_work(opened, Source())
            guest.open(work, opened.focus, display.view_from(opened.view).travelling())
        st.rerun()
