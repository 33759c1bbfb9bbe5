from lsa_core.passages import occurrences
from tests.helpers import plain


def test_occurrences_quote_the_original():
    found = occurrences(plain("ｶﾞｲﾄﾞが走った / Ａ社のガイド"), "ガイド")
    assert [(p.document, p.text[slice(*p.marks[0][:2])]) for p in found] == [
        (0, "ｶﾞｲﾄﾞ"),
        (1, "ガイド"),
    ]
