import pytest

from lsa_core import Corpus, Settings, analyze

GREEK = ["Η βιβλιοθήκη είναι κρύα τον χειμώνα.", "Το προσωπικό της βιβλιοθήκης είναι ευγενικό."]


def test_another_language_is_counted_as_written_and_says_so():
    analysis = analyze(Corpus(GREEK * 5))
    assert (analysis.settings.language, analysis.settings.stop_words) == ("el", ())
    assert {"βιβλιοθήκη", "βιβλιοθήκης", "το"} <= set(analysis.vocabulary)
    as_written, stop_words = map(str, analysis.notices)
    assert "(Greek)" in as_written and "stop list" in stop_words
    assert len(analyze(analysis.corpus, Settings(stop_words=["το"])).notices) == 1


def test_thai_is_told_that_it_cannot_be_divided():
    (notice,) = analyze(Corpus(["ห้องสมุดหนาวมากในฤดูหนาว", "เจ้าหน้าที่ใจดีและช่วยหาหนังสือ"])).notices
    assert "(Thai)" in str(notice) and "cannot divide" in str(notice)


@pytest.mark.parametrize("text", ["the cat sat", "猫が座る", "кошка сидит"])
def test_a_known_language_needs_no_notice(text):
    assert analyze(Corpus([text])).notices == []
