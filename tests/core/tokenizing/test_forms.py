import pytest

from lsa_core import Corpus, InputError, Settings, analyze
from lsa_core.tokenizing.stop_words import built_in_stop_words
from tests.helpers import counts_of, plain


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("surface", "playing developed opera physics studies кошками бежали"),
        ("singular", "playing developed opera physics study кошка бежали"),
        ("lemma", "play develop opera physics study кошка бежать"),
        ("stem", "play develop opera physic studi кошк бежа"),
    ],
)
def test_word_forms(form, expected):
    text = "playing developed opera physics studies кошками бежали"
    assert plain(text, word_form=form).tokens(0) == expected.split()


def test_missing_wordnet_says_what_to_do(monkeypatch):
    def missing(*_arguments):
        raise LookupError

    monkeypatch.setattr("nltk.stem.WordNetLemmatizer.lemmatize", missing)
    with pytest.raises(InputError, match="downloader wordnet"):
        plain("cats and dogs", word_form="wordnet")


def with_own_stop_words(texts, language):
    settings = Settings(stop_words=built_in_stop_words(language), min_count=1)
    analysis = analyze(Corpus(texts), settings)
    assert analysis.settings.language == language
    return analysis


def test_french_elision_and_inflection():
    analysis = with_own_stop_words(
        [
            "L'école du village ferme en juillet et les enfants partent à la mer.",
            "Une école neuve ouvre près de la gare pour les familles du quartier.",
            "Le maire parle de l’école et de la cantine avec les parents.",
            "Les pains du boulanger sont chers, mais le pain de la cantine est bon.",
        ],
        "fr",
    )
    counts = counts_of(analysis)
    assert (counts["école"], counts["pain"]) == (3, 2)
    assert not counts.keys() & {"le", "l", "l'", "les", "sont", "pains"}
    assert analysis.search("les villages", rank="keywords")["matched"].tolist() == [("village",)]


def test_one_language_does_not_damage_another():
    german = [
        "Die Kinder waren in der Schule, und das Wetter war gut.",
        "Wir sehen die Kinder am See.",
    ]
    counts = counts_of(with_own_stop_words(german, "de"))
    assert counts["kinder"] == 2 and not counts.keys() & {"kind", "war", "waren", "die"}
    english = with_own_stop_words(["Many die in the war, and the pain is with the son."], "en")
    assert english.vocabulary == ["die", "war", "pain", "son"]
