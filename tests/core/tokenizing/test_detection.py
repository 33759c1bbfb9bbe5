import pytest
from hypothesis import given

from lsa_core.tokenizing.detection import detect_language, lacks_word_breaks
from tests.helpers import ODD_TEXT

CASES = {
    "en": [
        "",
        "12 + 3",
        "The cat sat.",
        "Die Hard\nLa La Land\nWar Horse",
        "Gabriel García Márquez, Émile Zola",
        "nginx mod_rewrite htaccess regex",
    ],
    "ja": [
        "Pythonでmachine learningを学ぶ",
        "太陽",
        "檸檬",
        "人間失格",
        "渡邊國男 澤田廣",
        "東京駅",
    ],
    "zh": ["图书馆", "經濟發展", "天氣很好", "我是学生", "這家餐廳的服務非常親切。"],
    "ru": ["Кошка сидит на Windows", "Война и мир", "Спасибо", "Ги де Мопассан"],
    "uk": ["Війна і мир", "Дуже добре", "Україна"],
    "bg": ["Библиотеката е затворена през лятото и студентите трябва да учат вкъщи."],
    "de": ["Die Kinder spielen im Garten, weil es nicht regnet."],
    "fr": ["L'école du village ferme en juillet et les enfants partent à la mer."],
    "es": ["Los niños juegan en el parque porque hace buen tiempo."],
    "it": ["I bambini giocano nel parco perché oggi non piove."],
    "pt": ["As crianças brincam no parque porque não está chovendo."],
    "nl": ["De kinderen spelen buiten omdat het niet regent."],
    "pl": ["Dzieci bawią się w ogrodzie, bo już nie pada."],
    "tr": ["Çocuklar bahçede oynuyor çünkü hava çok güzel."],
    "sv": ["Barnen leker i trädgården eftersom det är vackert väder."],
    "id": [
        "Perpustakaan itu ditutup selama liburan sehingga para mahasiswa harus belajar di rumah. "
        "Mereka berharap bahwa ruang baca akan dibuka kembali pada bulan depan karena ada ujian."
    ],
    "ko": ["도서관이 너무 춥습니다."],
    "el": ["Η βιβλιοθήκη είναι κλειστή."],
    "he": ["הספרייה סגורה בקיץ והסטודנטים לומדים בבית."],
    "th": ["ห้องสมุดปิดแล้ว"],
}


@pytest.mark.parametrize(
    ("language", "text"), [(code, text) for code, texts in CASES.items() for text in texts]
)
def test_language(language, text):
    assert detect_language([text]) == language


def test_the_whole_text_is_sampled():
    lines = ["This is the preface that they wrote."] * 1_000 + CASES["de"] * 9_000
    assert detect_language(lines) == detect_language([" ".join(lines)]) == "de"


def test_word_breaks():
    assert all(lacks_word_breaks([text]) for text in ("ห้องสมุด ok", "ພາສາລາວ", "ភាសាខ្មែរ"))
    assert not any(lacks_word_breaks([text]) for text in ("", "图书馆", "Thai is written ไทย"))


@given(ODD_TEXT)
def test_any_text_gets_a_code(text):
    assert len(detect_language([text])) in (2, 3)
