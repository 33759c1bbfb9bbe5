import textwrap

import pytest

from tests.core.reading.cases import texts

ENGLISH = (
    "The keeper of the lighthouse rose before dawn, as he had done for thirty years, and climbed "
    "the stairs to put out the lamp. The sea was calm and grey below him.",
    "His daughter had left for the city in the spring, and the letters that she sent were short "
    "and full of names he did not know. He kept them all in a tin.",
)


@pytest.mark.parametrize(("gap", "indent"), [("\n\n", ""), ("\n", "   "), ("\r\n \r\n", "")])
@pytest.mark.parametrize("width", [40, 72])
def test_wrapped_prose_is_read_by_paragraph(gap, indent, width):
    text = gap.join(textwrap.fill(p, width, initial_indent=indent) for p in ENGLISH)
    assert texts(text) == ENGLISH


JAPANESE = (
    "灯台守は三十年そうしてきたように夜明け前に起き、階段を上って灯を消した。海は静かで灰色だった。",
    "娘は春に町へ出て行き、届く手紙は短く、知らない名前ばかりだった。彼はそれを全部缶にしまっていた。",
)


@pytest.mark.parametrize(("gap", "indent"), [("\n\n", ""), ("\n", "\u3000"), ("\n", "")])
def test_wrapped_japanese_is_joined_without_spaces(gap, indent):
    wrapped = [[(indent + p)[n : n + 20] for n in range(0, len(p), 20)] for p in JAPANESE]
    assert texts(gap.join(map("\n".join, wrapped))) == JAPANESE


@pytest.mark.parametrize(
    "lines",
    [
        ENGLISH,
        JAPANESE,
        ("red fox red fox", "ha ha"),
        ("human interface computer", "survey user computer system response time", "trees"),
        ("the cat sat on the mat all day long.", "the dog lay on the rug all night long."),
        ("good food, nice staff and a quiet room", "clean rooms, but the wifi was very slow"),
    ],
)
def test_lines_that_stand_alone_are_documents(lines):
    assert texts("\n".join(lines)) == lines


def test_verse_is_read_by_stanza_or_in_passages():
    couplet = "The wind is high,\nThe night is long.\n"
    joined = "The wind is high, The night is long."
    assert texts(f"{couplet * 2}\n{couplet}") == (f"{joined} {joined}", joined)
    assert texts(couplet * 18) == (" ".join([joined] * 6),) * 3


@pytest.mark.parametrize("stopped", [(5,), (1, 5), ()])
@pytest.mark.parametrize("times", [1, 4])
def test_lower_case_answers_of_like_length_stay_apart(stopped, times):
    answers = (
        "the reading room is too cold in winter",
        "longer opening hours would help a lot",
        "more sockets near the window desks",
        "the staff at the front desk are kind",
        "printing costs too much for students",
        "it is hard to find a seat after lunch",
    )
    lines = tuple(answer + "." * (n in stopped) for n, answer in enumerate(answers)) * times
    assert texts("\n".join(lines)) == lines


def test_wrapped_prose_may_start_in_mid_sentence():
    paragraphs = ("and so " + ENGLISH[0], *(f"“{p.replace('. ', ', ')}”" for p in ENGLISH * 4))
    assert texts("\n\n".join(textwrap.fill(p, 60) for p in paragraphs)) == paragraphs
