import pytest

from tests.core.reading.cases import texts


@pytest.mark.parametrize(
    ("sentences", "gap"),
    [
        (("Dr. J. Watson paid 3.50, e.g. for tea.", "“Why?” he asked.", "So did I.", "End"), " "),
        (("「行こう。」と彼は言った。", "本当?", "「はい！」", "終わり"), ""),
        (("А. С. Пушкин жил в г. Москве.", "«Где?» — спросил он.", "Там…"), " "),
        (("the cat sat.", "the dog ran."), " "),
    ],
)
def test_sentences(sentences, gap):
    assert texts(gap.join(sentences), unit="sentence") == sentences
