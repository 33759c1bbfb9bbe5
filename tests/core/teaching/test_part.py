from lsa_core import Corpus, Settings, analyze
from lsa_core.teaching.part import leading_part


def test_a_large_text_is_cut_between_characters_and_keeps_its_settings():
    analysis = analyze(Corpus(["кот спит", "пёс лает громко", "мышь"]), Settings(window=3))
    part = leading_part(analysis, size=15 + 16)  # ends in the middle of г
    assert part.corpus.texts == ("кот спит", "пёс лает ")
    assert part.settings.window == 3
    assert leading_part(analysis) is analysis
