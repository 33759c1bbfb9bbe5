"""The sidebar: the text in use, the focus word, the settings and the interface language."""

import streamlit as st

from lsa_app.i18n.language import LANGUAGES
from lsa_app.i18n.names import language_name
from lsa_app.samples import SAMPLES
from lsa_app.state import rules
from lsa_app.state.visitor import Visitor
from lsa_app.ui.controls import bound, options_of
from lsa_app.ui.page_scripts import aid_the_keyboard
from lsa_app.ui.safe_text import code, markdown
from lsa_app.ui.settings_panel import settings_panel
from lsa_app.views.document_filter import filter_controls
from lsa_app.views.word_rules import merge_form
from lsa_core import InputError
from lsa_core.charts.style import shortened
from lsa_core.query_reading import formula_notices
from lsa_core.stages.query import counted_as
from lsa_core.support.limits import MAX_WORD_LENGTH
from lsa_core.support.messages import _
from lsa_core.support.naming import LONGEST_NAME


def sidebar(guest: Visitor) -> None:
    aid_the_keyboard(guest.language)
    with st.sidebar:
        _summary(guest)
        with st.container():
            _focus(guest)
        filter_controls(guest)
        settings_panel(guest)
        st.selectbox(
            _("Interface language"),
            **options_of(LANGUAGES),
            **bound("interface", guest.language, lambda new: setattr(guest, "language", new)),
            icon=":material/language:",
        )


def _summary(guest: Visitor) -> None:
    analysis, work = guest.analysis, guest.work
    if work.source.sample:
        name = str(SAMPLES[work.source.sample].title)
    else:
        name = (
            code(shortened(work.corpus.name, LONGEST_NAME)) if work.corpus.name else _("Your text")
        )
    counts = _(
        "Documents: {documents:,} · Words: {words:,}",
        documents=len(analysis.corpus),
        words=len(analysis.stages.vocabulary),
    )
    st.markdown(
        f"**{name}** · {language_name(analysis.stages.tokens.language)}  \n:small[{counts}]"
    )


def _focus(guest: Visitor) -> None:
    def choose(text: str) -> None:
        try:
            guest.focus = counted_as(guest.vocabulary, text) if text.strip() else ""
            if guest.focus != text:
                guest.focus_problem = next(
                    iter(formula_notices(guest.vocabulary.words, text)), None
                )
        except InputError as error:
            guest.focus_problem = error.message

    st.text_input(
        _("Focus word"),
        placeholder=_("Type or click a word"),
        help=_("This word is highlighted on every page."),
        icon=":material/my_location:",
        **bound("focus", guest.focus, lambda text: choose(text[: 2 * MAX_WORD_LENGTH])),
    )
    if guest.focus_problem:
        st.warning(markdown(guest.focus_problem))
        guest.focus_problem = None
    with st.container(horizontal=True, gap="xsmall"):
        if guest.focus:
            st.button(_("Ignore"), on_click=rules.ignore, args=(guest.focus,), size="small")
            with st.popover(_("Merge"), size="small"):
                merge_form(guest.focus, "sidebar")
        if guest.undo:
            st.button(_("Undo rule"), on_click=guest.undo_rule, size="small")
