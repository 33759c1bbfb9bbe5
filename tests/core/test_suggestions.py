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


def test_no_variant_changes_a_meaning():
    analysis = plain("やすい / 安い / あつい / 暑い / いる / 要る / 風邪 / 風 / やさしい / 優しい")
    assert suggest_variants(analysis).empty


def test_honorifics_and_spaced_words_make_no_phrase():
    assert suggest_phrases(plain("お部屋 / お部屋 / 朝食 会場 / 朝食 会場")).empty


def test_all_variants_can_be_accepted_at_once():
    text = "良い / 良い / 良い / よい / よい / いい / エレベーター / エレベーター / エレベータ"
    merges = suggest_variants(plain(text))[["variant", "word"]].to_numpy().tolist()
    assert merges == [["よい", "良い"], ["いい", "良い"], ["エレベータ", "エレベーター"]]
    assert suggest_variants(plain(text, merge=merges)).empty
    # The user's own choice of spelling is followed.
    chosen = suggest_variants(plain(text, merge=[("よい", "いい")]))
    assert ["良い", "いい"] in chosen[["variant", "word"]].to_numpy().tolist()


def test_phrases_do_not_overlap_or_return():
    text = "large language model / large language model / language model / red / map / sky / sea"
    assert suggest_phrases(plain(text))["phrase"].tolist() == ["language model"]
    assert suggest_phrases(plain(text, phrases=["language model"])).empty
