import re
from html import unescape

import pytest

from lsa_core import InputError
from lsa_core.teaching.worksheet import read_exercise, worksheet
from tests.helpers import SENTENCE


def tables(html):
    """Each table as rows of cell texts."""
    return [
        [
            [unescape(cell) for cell in re.findall(r"<t[hd][^>]*>(.*?)</t[hd]>", row)]
            for row in table.split("<tr>")[1:]
        ]
        for table in re.findall(r"<table.*?</table>", html)
    ]


def test_blank_tables_come_first_and_the_key_has_the_textbook_answers():
    html = worksheet(read_exercise(SENTENCE, 1))
    blank_counts, blank_ppmi, counts, ppmi = tables(html)
    assert counts[0] == blank_counts[0] == ["", "僕", "君", "笑顔", "好き", "何", "S"]
    assert {cell for row in blank_counts[1:] + blank_ppmi[1:] for cell in row[1:]} == {""}
    assert counts[2] == ["君", "2", "0", "1", "1", "0", "4"]
    assert ppmi[2] == ["君", "1.22", "0.00", "0.81", "0.22", "0.00"]
    assert html.index("Answer key") < html.index("N = 14")


def test_the_window_is_used_and_lines_stay_apart():
    counts = tables(worksheet(read_exercise("a b c\n\nd a", 2)))[2]
    assert counts[1:4:2] == [["a", "0", "1", "1", "1", "3"], ["c", "1", "1", "0", "0", "2"]]


def test_markup_stays_text_and_nothing_is_fetched():
    html = worksheet(read_exercise("<script>go</script> <img src=x> a&b", 1))
    assert "&lt;script&gt;go" in html
    assert not re.search(r"<(script|img|link)|url\(|@import", html)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("a b c d e f g h i j k", "11 different ones"),
        ("a b " * 21, "42 in all"),
        ("a" * 401, "400 characters"),
        (" \n", "Type a sentence"),
        ("?!", "no words"),
        ("oak\nelm", "side by side"),
    ],
)
def test_refusals(text, reason):
    with pytest.raises(InputError, match=reason):
        read_exercise(text, 1)
