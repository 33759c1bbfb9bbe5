import re

import pytest

from lsa_core.charts.style import axis, drawing_script, literal, shortened, word_axis


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<b>x</b>", "&lt;b&gt;x&lt;/b&gt;"),
        ("&lt;", "&amp;lt;"),
        ("$x$", "&#36;x&#36;"),
        ("%{y}", "&#37;{y}"),
        ('50% "猫"', '50% "猫"'),
    ],
)
def test_tags_entities_formulas_and_templates_stay_text(text, expected):
    assert literal(text) == expected
    assert axis(text)["title"]["text"] == expected


def test_only_long_words_are_shortened():
    assert shortened("a" * 28) == "a" * 28
    assert shortened("a" * 29) == "a" * 27 + "…"
    assert shortened("abcdef", 4) == "abc…"


def test_numbers_and_repeats_keep_their_own_places_and_the_focus_is_marked():
    made = word_axis(["2020", "<i>", "2020"], focus="<i>")
    assert made["tickvals"] == [0, 1, 2]
    assert made["ticktext"] == ["2020", "<b>▸ &lt;i&gt;</b>", "2020"]


def test_shortening_does_not_cut_an_entity_in_half():
    assert word_axis(["&" * 29])["ticktext"] == ["&amp;" * 27 + "…"]


def test_the_script_can_be_inlined_in_a_page():
    script = drawing_script()
    assert "\nfunction drawChart(" in script
    assert "\nfunction removeChart(" in script
    assert re.findall(r"^(?:import|export)\b.*", script, re.MULTILINE) == []
    assert re.findall(r"</script|<!--", script, re.IGNORECASE) == []
    assert script.endswith("\n")  # the page's own code follows
