import pytest

from lsa_core.reading.answers import is_open_question

WORDS = [
    a + b for a in ("calm", "warm", "loud", "dull", "kind") for b in ("", "er", "est", "ly", "ish")
]


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("What should the city change?", ["More buses at night", "Fix the roads"]),
        ("How should the company address this?", ["pay us more", "Hire more staff"]),
        ("会社名を変えるべき理由", ["覚えにくいから", "古い感じがする"]),
        ("Sum us up in one word?", WORDS + WORDS[:3] * 9),
        ("Why?", ["price", "habit", "price", "friends"]),
        ("What went wrong?", ["none"] * 50 + ["N/A"] * 20 + ["The lift was broken"]),
        ("What went wrong?", [f"The lift was {word} all day" for word in WORDS[:6]] * 2),
        ("What do you like?", ["price", "The staff", "quiet", "good coffee", "location", "wifi"]),
        ("Чем вам нравится город?", ["Много парков и скверов", "Рядом море и горы"]),
        ("メール配信で困ったことはありますか", ["届く回数が多すぎる", "文字が小さくて読めない"]),
    ],
)
def test_open_questions(name, values):
    assert is_open_question(name, values)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("How often do you come?", ["Once a week", "Less than once a month", "A few times a year"]),
        ("Who is your tutor?", ["Ada May Ash", "Bo Elm", "Cy Van Oak"]),
        ("Which country are you from?", [word.title() for word in WORDS]),
        ("Please leave your e-mail", ["a@example.org", "b@example.org"]),
        ("Why did you come?", ["To borrow books", "To study in silence"] * 4 + ["To print"]),
        ("Why did you come?", ["To read;To print", "To read;To meet", "To print;To meet"]),
        ("Which campus do you use?", ["North", "South", "East"]),
        ("Address", ["12 Long Lane, Old Town, North County", "3 Mill Road, New Town, South Isle"]),
    ],
)
def test_other_columns(name, values):
    assert not is_open_question(name, values)
