from lsa_core.suggestions import suggest_phrases, suggest_variants
from tests.helpers import plain


def test_suggestions_come_with_counts_and_change_nothing():
    analysis = plain(
        "機械学習を学ぶ子供 / 子どもと機械学習 / 子供の機会 / 分かる / わかった / 分かります"
    )
    assert suggest_phrases(analysis).to_numpy().tolist() == [["機械学習", 2]]
    variants = [["子ども", "子供", 1, 2], ["わかる", "分かる", 1, 2]]
    assert sorted(suggest_variants(analysis).to_numpy().tolist()) == sorted(variants)
    assert "機械学習" not in analysis.vocabulary
    english = plain("the United States flag / old United States / United States map / red, map")
    assert suggest_phrases(english).to_numpy().tolist() == [["united states", 3]]
