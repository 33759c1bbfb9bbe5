"""What can be chosen about words. docs/methods.md defines each value."""

from dataclasses import dataclass
from typing import Literal

Language = Literal["en", "ja", "ru"]
Tokenizer = Literal["words", "treebank", "janome", "mecab"]
WordForm = Literal["surface", "singular", "lemma", "stem", "wordnet"]
Digits = Literal["keep", "drop-numbers", "drop-any"]
PartOfSpeech = Literal[
    "noun",
    "proper-noun",
    "pronoun",
    "number",
    "dependent-noun",
    "verb",
    "helper-verb",
    "adjective",
    "adverb",
    "particle",
    "auxiliary",
    "other",
]

NOUNS: tuple[PartOfSpeech, ...] = ("noun", "proper-noun", "pronoun", "number", "dependent-noun")
VERBS: tuple[PartOfSpeech, ...] = ("verb", "helper-verb")
JAPANESE_TOKENIZERS: tuple[Tokenizer, ...] = ("janome", "mecab")


@dataclass(frozen=True, kw_only=True)
class WordFilter:
    """The settings that decide which word a token counts as, if any."""

    word_form: WordForm
    stop_words: tuple[str, ...]
    parts_of_speech: tuple[PartOfSpeech, ...]
    min_length: int
    digits: Digits
    negation: bool
    ignore: tuple[str, ...]
    keep: tuple[str, ...]
    merge: tuple[tuple[str, str], ...]
    phrases: tuple[str, ...]
