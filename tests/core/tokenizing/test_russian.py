import pytest
from hypothesis import given
from hypothesis import strategies as st

from lsa_core.tokenizing.russian import base_forms
from lsa_core.tokenizing.stream import tokenize
from tests.helpers import ODD_TEXT

DOUBTFUL = """Счастье не купишь в магазине.
Эти данные собраны весной, и данных пока мало.
В этой опоре появилась трещина, а другая опора цела.
После ковида врачи изучают ковид и борются с ковидом.
Вина водителя доказана судом.
В воскресенье здоровье и варенье важнее, чем печенье и платье."""


def forms(text, nouns_only=False):
    """Each spelling in the text, to its form."""
    stream = tokenize(text.split("\n"), "words")
    found = base_forms(stream, nouns_only).to_pylist()
    return dict(zip(stream.column("surface").to_pylist(), found, strict=True))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (DOUBTFUL, "Счастье=счастье данные=данные данных=данные опоре=опора опора=опора"),
        (DOUBTFUL, "ковида=ковид ковид=ковид ковидом=ковид Вина=вина судом=суд"),
        (DOUBTFUL, "воскресенье=воскресенье печенье=печенье варенье=варенье"),
        # Other forms of the word.
        ("Он стоял, они стояли, и дом стоит.", "стоит=стоять"),
        ("Хлеб стоил рубль, булки стоили два, а торт стоит сто.", "стоит=стоить"),
        ("Налей вина: вино к вину, и запей вином.", "вина=вино"),
        ("Он начал, она начнет, мы начнем. Это начало.", "начало=начало"),
        # Prepositions.
        ("Нож из стали.", "стали=сталь"),
        ("Они стали друзьями.", "стали=стать"),
        # What follows.
        ("Корм нужен животным.", "животным=животное"),
        ("Он охвачен животным страхом.", "животным=животный"),
        ("Великие люди и великие дела.", "Великие=великий великие=великий"),
        # Capitals.
        ("Вошел Громов. Он не боялся громов, и гром стих.", "Громов=громов громов=гром"),
        ("Пришел доктор Хоботов, и Хоботову дали чаю.", "Хоботов=хоботов Хоботову=хоботов"),
        ("У слонов нет двух хоботов.", "хоботов=хобот"),
        ("Тут Андрей Ефимыч. Нет Андрея Ефимыча.", "Андрея=андрей Ефимыча=ефимыч"),
        ("Шел Руслан, с Русланом конь. Нет Руслана, о Руслане поют.", "Руслане=руслан"),
        ("Стихи А. С. Пушкина", "Пушкина=пушкин"),
    ],
)
def test_the_text_decides(text, expected):
    expected = dict(pair.split("=") for pair in expected.split())
    found = forms(text)
    assert {word: found[word] for word in expected} == expected


@pytest.mark.parametrize(
    "pair",
    [
        *("веселья=веселье", "несчастий=несчастье", "волненья=волнение", "ожерелья=ожерелье"),
        *("денег=деньги", "выборы=выборы", "ученых=ученый", "столовой=столовая", "лет=год"),
        *("лучшие=лучший", "крупнейших=крупнейший", "большие=большой", "нашли=найти"),
        *("Ивановны=ивановна", "Карениной=каренина", "ЁЛКИ=елка", "Cats=cats"),
    ],
)
def test_a_word_alone(pair):
    word, form = pair.split("=")
    assert forms(word) == {word: form}


def test_nouns_only():
    assert list(forms("красные книги лежали", True).values()) == ["красные", "книга", "лежали"]


@given(st.lists(ODD_TEXT | st.sampled_from([*DOUBTFUL.split(), "я" * 500]), min_size=1))
def test_any_text_gets_folded_forms_whatever_the_order_of_its_documents(texts):
    found = forms("\n".join(texts))
    assert found == forms("\n".join(reversed(texts)))
    assert all(form and form == form.lower() and "ё" not in form for form in found.values())
