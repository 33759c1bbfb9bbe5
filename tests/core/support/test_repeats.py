import random

import pytest

from lsa_core.support.repeats import exact_originals, near_originals

LONG = (
    "we came for a week and saw that the room was clean and the staff at the desk were kind to us"
)
JAPANESE = "駅から近くて部屋も広く、朝食の種類も多いので次の出張でもまた利用したいと思います"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("The room was clean.", "the  room was CLEAN!"),
        ("Wi-Fi isn't free", "wifi isn’t free"),
        ("Vote today https://t.co/a1", "RT @someone: Vote today https://t.co/b2"),
        ("ｺｽﾊﾟが良い。", "コスパが良い"),
        (LONG, LONG.replace("was clean", "was really very clean")),
        (JAPANESE, JAPANESE.replace("また", "また是")),
    ],
)
def test_near_duplicates(first, second):
    assert near_originals([first, second]).tolist() == [0, 0]
    assert exact_originals([first, second, first]).tolist() == [0, 1, 0]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("The room was clean", "The room was not clean"),
        ("The room was clean", "The room was dirty"),
        (LONG, LONG.replace("was clean", "was not clean")),
        (LONG, LONG.replace("was clean", "wasn't clean")),
        (LONG, LONG.replace("clean", "unclean")),
        *(
            (f"{LONG}, volume {a}", f"{LONG}, volume {b}")
            for a, b in ["12", ("I", "II"), "AB", ("one", "two")]
        ),
        (JAPANESE * 3, JAPANESE * 2 + JAPANESE.replace("ます", "ません")),
        (JAPANESE + "（上）", JAPANESE + "（下）"),
        ("Learning C", "Learning C++"),
        ("1.5 stars", "15 stars"),
        ("Food 👍", "Food 👎"),
        ("https://example.org/a", "https://example.org/b"),
    ],
)
def test_different_texts(first, second):
    assert near_originals([first, second]).tolist() == [0, 1]


def changes(first, second):
    """Words to add and remove, from the table of longest common subsequences."""
    row = [0] * (len(second) + 1)
    for word in first:
        above, row = row, [0]
        for n, other in enumerate(second):
            row.append(above[n] + 1 if word == other else max(above[n + 1], row[n]))
    return len(first) + len(second) - 2 * row[-1]


def are_near(first, second):
    decisive = [[word for word in text if word in ("not", "7")] for text in (first, second)]
    allowed = min(len(first) // 10, len(second) // 10, 10)
    return decisive[0] == decisive[1] and changes(first, second) <= allowed


@pytest.mark.parametrize("seed", range(5))
def test_against_comparing_every_pair(seed):
    chance, texts = random.Random(seed), []
    words = [*sorted(set(LONG.split()) - {"a"}), "not", "7"]
    for _ in range(120):
        is_copy = texts and chance.random() < 0.7
        text = (
            [*chance.choice(texts)] if is_copy else chance.choices(words, k=chance.randint(4, 45))
        )
        for _ in range(chance.randrange(4)):
            at = chance.randrange(len(text))
            text[at : at + chance.randrange(2)] = chance.choices(
                words, k=chance.randint(len(text) < 3, 1)
            )
        texts.append(text)
    expected = []
    for n, text in enumerate(texts):
        originals = (m for m in sorted(set(expected)) if are_near(texts[m], text))
        expected.append(next(originals, n))
    assert 20 < len(set(expected)) < 110
    assert near_originals([" ".join(text) for text in texts]).tolist() == expected
