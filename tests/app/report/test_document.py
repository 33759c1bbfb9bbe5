import re
from contextvars import copy_context

import pytest

from lsa_app.i18n.language import speak
from lsa_app.report import html_report
from lsa_core import InputError
from tests.helpers import PETS, plain


def test_the_focus_word_is_read_as_a_query_is():
    space = plain(PETS).space("ppmi")
    assert html_report(space, focus="Cats") == html_report(space, focus="cat") != html_report(space)
    with pytest.raises(InputError, match="does not occur"):
        html_report(space, focus="Physics")


def test_a_russian_report_groups_thousands_with_spaces():
    def report():
        speak("ru")
        return html_report(plain(" / ".join(["ant bee"] * 1_400 + ["ant cat"])).space("ppmi"))

    page = copy_context().run(report).partition("<script>")[0]
    assert "<td>1\u00a0400</td>" in page
    assert not re.search(r'[>"]1,40\d', page)
