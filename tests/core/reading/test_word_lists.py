import pytest

from benchmarks.readers import make_xlsx
from lsa_core import InputError
from lsa_core.reading import read_word_list


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.txt", "# 除外する語の一覧\nこと\r\nもの、ため  # 名詞\nc#, こと\n".encode("cp932")),
        ("a.xlsx", make_xlsx({"S": [["Stop words"], ["こと", "もの"], ["ため"], ["c#"]]})),
    ],
    ids=["text", "workbook"],
)
def test_word_lists(name, data):
    assert read_word_list(name, data) == ("こと", "もの", "ため", "c#")


def test_a_word_list_in_an_unclear_encoding_is_refused():
    with pytest.raises(InputError, match="Save it as UTF-8"):
        read_word_list("a.txt", "# mine\nこと\r\nもの、ため  # nouns\nc#, こと\n".encode("cp932"))


@pytest.mark.parametrize(("count", "cause"), [(0, "No words"), (50_001, "more than 50,000")])
def test_a_word_list_may_be_neither_empty_nor_endless(count, cause):
    with pytest.raises(InputError, match=f"stop.txt.*{cause}"):
        read_word_list("stop.txt", " ".join(map(str, range(count))).encode())
