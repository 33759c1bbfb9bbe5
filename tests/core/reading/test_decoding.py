import pytest

from lsa_core import InputError
from tests.core.reading.cases import texts


def test_padding_and_colour_codes_go():
    assert texts("\x1b[32mred fox\x1b[0m\x00\nowl") == ("red fox", "owl")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("plain text", "utf-8"),
        ("吾輩は猫である。名前はまだ無い。", "utf-16"),
        ("吾輩は猫である。名前はまだ無い。", "cp932"),
        ("吾輩は猫である。名前はまだ無い。", "euc-jp"),
        ("Мороз и солнце, день чудесный", "cp1251"),
        ("Мороз и солнце, день чудесный", "koi8-r"),
        ("and so on " * 30_000 + "to the café", "cp1252"),
    ],
    ids=lambda value: value[:9],
)
def test_encodings_are_found(upload, text, encoding):
    reading = upload("a.txt", text.encode(encoding))
    assert (reading.corpus.texts, reading.chosen.encoding) == ((text,), encoding)
    assert reading.preview == text[:400].rstrip()


def test_an_encoding_can_be_chosen(upload):
    data = "чай".encode("cp1251")
    assert upload("a.txt", data, encoding="cp1252").preview == "÷àé"
    with pytest.raises(InputError, match="not in the encoding utf-8"):
        upload("a.txt", data, encoding="utf-8")
    with pytest.raises(InputError, match=r"no encoding zip\. Choose from: utf-8"):
        upload("a.txt", data, encoding="zip")


def test_a_doubtful_encoding_is_reported(upload):
    corpus = upload("a.txt", b"\xff" + "Мороз и солнце, день чудесный. ".encode() * 20).corpus
    assert "only a guess" in str(corpus.notes[0])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Η βιβλιοθήκη της πόλης είναι ανοιχτή κάθε πρωί.", "cp1253"),
        ("图书馆的阅览室冬天很冷，希望增加暖气。", "gbk"),
        ("圖書館的閱覽室冬天很冷，希望增加暖氣。", "big5"),
        ("Zimą w czytelni jest bardzo chłodno, więc proszę o ogrzewanie.", "cp1250"),
        ("Okuma salonu kışın çok soğuk, lütfen ısıtın.", "cp1254"),
        ("도서관 열람실이 겨울에 너무 춥습니다.", "cp949"),
        ("Мороз и солнце, день чудесный", "cp1251"),
        ("Мороз и солнце, день чудесный", "utf-16"),
        ("Мороз и солнце, день чудесный", "utf-16-be"),
    ],
)
@pytest.mark.parametrize("english", [0, 1_000])
def test_other_languages_are_found_even_after_much_english(upload, text, encoding, english):
    data = ("The room is too cold.\n" * english + text).encode(encoding)
    assert upload("a.txt", data).corpus.texts[-1] == text
