import pytest

from tests.helpers import plain

RANKS = pytest.mark.parametrize("rank", ["keywords", "blend"])


def matches(analysis, query, rank):
    return [found for found in analysis.search(query, rank=rank)["matched"] if found]


@RANKS
def test_a_part_that_never_stands_alone_finds_its_compounds(rank):
    analysis = plain("観光客が多い / 海が青い / 使いやすい机 / 部屋の広さ")
    assert matches(analysis, "観光", rank) == [("観光客",)]
    assert matches(analysis, "使う", rank) == [("使いやすい",)]
    assert matches(analysis, "広い", rank) == [("広さ",)]


@RANKS
def test_exact_matches_come_first_and_opposites_last(rank):
    analysis = plain("不採用 / 採用者と採用者 / 海と山と川と空と森と町で採用を祝う / 猫と犬")
    assert matches(analysis, "採用", rank) == [("採用",), ("採用者",), ("不採用",)]
    assert matches(analysis, "不採用", rank) == [("不採用",)]


def test_letters_that_only_happen_to_be_inside_are_no_part():
    assert matches(plain("東京都に住む / 京都駅に行く"), "京都", "keywords") == [("京都駅",)]
