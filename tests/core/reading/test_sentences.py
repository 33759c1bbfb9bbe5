import pytest

from tests.core.reading.cases import texts


@pytest.mark.parametrize(
    ("sentences", "gap"),
    [
        (("Dr. J. Watson paid 3.50, e.g. for tea.", "“Why?” he asked.", "So did I.", "End"), " "),
        (("「行こう。」と彼は言った。", "本当?", "「はい！」", "終わり"), ""),
        (("А. С. Пушкин жил в г. Москве.", "«Где?» — спросил он.", "Там…"), " "),
        (("Hace frío.", "¿Por qué?", "¡No sé, Sra. Presidenta!"), " "),
        (("阅览室很冷。", "他说：“太冷了！”", "为什么？"), ""),
        (("Es fehlt z. B. Licht, d. h. Lampen bzw. Kerzen.", "Am 3. Mai.", "„Ja.“", "Gut."), " "),
        (("« Pourquoi ? » dit-il.", "« Il fait froid. »", "Oui !"), " "),
        (("the cat sat.", "the dog ran."), " "),
    ],
)
def test_sentences(sentences, gap):
    assert texts(gap.join(sentences), unit="sentence") == sentences
