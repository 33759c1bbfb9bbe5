"""Words that say what kind of text this is, but not what it is about: study, result, edition."""

from functools import cache
from importlib.resources import files

from lsa_core.stages.stage import cached
from lsa_core.stages.vocabulary import Vocabulary
from lsa_core.support.arrays import BoolArray
from lsa_core.tokenizing.stop_words import built_in_stop_words
from lsa_core.tokenizing.stream import among, matches


@cached
def is_filler(vocabulary: Vocabulary) -> BoolArray:
    """For each row. Function words, numbers and single Latin letters are filler too.

    In Japanese and Chinese such a letter is a name, like the K of a novel.
    """
    words, language = vocabulary.sequence.words, vocabulary.words.tokens.language
    listed = among(words, (*_listed(), *built_in_stop_words(language)))
    return listed | matches(words, r"^\PL+$" if language in ("ja", "zh") else r"^([a-z]|\PL+)$")


@cache
def _listed() -> tuple[str, ...]:
    lines = (files(__package__) / "filler_words.txt").read_text("utf-8").splitlines()
    return tuple(word for line in lines if not line.startswith("#") for word in line.split())
