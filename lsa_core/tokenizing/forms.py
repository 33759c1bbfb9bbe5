"""The form that each type is counted under: as written, a base form, or a stem."""

import threading
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lsa_core.support.arrays import BoolArray, IntArray
from lsa_core.support.limits import MAX_WORD_LENGTH
from lsa_core.support.messages import InputError
from lsa_core.support.scripts import CYRILLIC
from lsa_core.tokenizing import english, inflections, russian
from lsa_core.tokenizing.choices import BY_SCRIPT, WITH_ENGLISH, WordForm
from lsa_core.tokenizing.english_names import keep_names_apart
from lsa_core.tokenizing.spelling import fold
from lsa_core.tokenizing.stop_words import built_in_stop_words
from lsa_core.tokenizing.stream import Kind, Stream, among, matches

_wordnet_lock = threading.Lock()  # NLTK's lazy loading is not thread-safe


@dataclass(frozen=True)
class Lexicon:
    """What one text makes of each of its types. Every array has an entry for each."""

    forms: pa.Array
    spellings: pa.Array  # as written or, in Japanese, as in the dictionary
    keys: pa.Array  # the spellings, folded
    families: pa.Array  # a string that all inflections of a word share, in any text
    counts: IntArray


def make_lexicon(stream: Stream, word_form: WordForm, language: str) -> Lexicon:
    by_dictionary = stream.japanese and word_form not in ("surface", "singular")
    spellings = stream.column("base" if by_dictionary else "surface")
    keys = fold(spellings) if by_dictionary else stream.column("key")
    counts = np.bincount(stream.ids, minlength=len(keys))
    forms = families = keys
    if word_form == "stem":
        forms = families = _stems(keys, language)
    elif word_form != "surface":
        if language in WITH_ENGLISH:
            forms = families = _english_forms(_without_possessive(keys), word_form)
        if language in WITH_ENGLISH and word_form == "lemma":
            forms = _by_english_usage(stream, _without_possessive(spellings), forms, counts)
        if language in BY_SCRIPT and (cyrillic := _is_cyrillic(keys)).any():
            lemmas = russian.base_forms(stream, nouns_only=word_form == "singular")
            forms, families = (pc.if_else(cyrillic, lemmas, own) for own in (forms, families))
        if language not in BY_SCRIPT and word_form == "lemma":
            forms, families = _commonest_of_family(keys, forms, counts, language)
    if forms is not keys:
        forms = pc.if_else(stream.kinds <= Kind.NUMBER, forms, keys)
    return Lexicon(forms, spellings, keys, families, counts)


def as_in_corpus(typed: Lexicon, corpus: Lexicon) -> pa.Array:
    """The forms of typed words. A word too short to judge alone is read as the corpus read it."""
    # Someone who types in lower case may mean the name: `mars` is Mars if the text mostly has that.
    with_capitals = pc.if_else(pc.utf8_is_lower(typed.spellings), None, typed.spellings)
    found = [
        _commonest_form(corpus, known, wanted)
        for known, wanted in (
            (corpus.spellings, with_capitals),
            (corpus.keys, typed.keys),
            (corpus.forms, typed.forms),
            (corpus.families, typed.families),
        )
    ]
    return pc.coalesce(*found, typed.forms)


def _commonest_form(corpus: Lexicon, known: pa.Array, wanted: pa.Array) -> pa.Array:
    """For each wanted value, the form of the commonest type that has it in `known`, or null."""
    types = np.flatnonzero(pc.is_in(known, wanted))  # only the short list is put in a hash table
    types = types[np.argsort(-corpus.counts[types], kind="stable")]
    return corpus.forms.take(types).take(pc.index_in(wanted, known.take(types)))


def _commonest_of_family(
    keys: pa.Array, forms: pa.Array, counts: IntArray, language: str
) -> tuple[pa.Array, pa.Array]:
    """Forms and families. A family is counted under its commonest form, which is a real word.

    Function words stay out of the families: German `waren` is no form of `Ware`.
    """
    is_function_word = among(keys, built_in_stop_words(language))
    # The space keeps a function word's own family apart from every other.
    alone = pc.binary_join_element_wise(forms, "", " ")
    families = pc.if_else(is_function_word, alone, inflections.families(forms, language))
    table = pa.table({"family": families, "form": forms, "count": counts})
    totals = table.group_by(["family", "form"]).aggregate([("count", "sum")])
    # Of equally common forms the shortest is most often the one in the dictionary.
    totals = totals.append_column("length", pc.utf8_length(totals["form"])).sort_by(
        [("count_sum", "descending"), ("length", "ascending"), ("form", "ascending")]
    )
    labels = totals["form"].take(pc.index_in(families, totals["family"]))
    return labels.combine_chunks(), families


def _stems(keys: pa.Array, language: str) -> pa.Array:
    if language not in BY_SCRIPT:
        return inflections.stems(keys, language)
    in_english = inflections.stems(_without_possessive(keys), "en")
    return pc.if_else(_is_cyrillic(keys), inflections.stems(keys, "ru"), in_english)


def _english_forms(keys: pa.Array, word_form: WordForm) -> pa.Array:
    if word_form == "wordnet":
        return _wordnet_forms(keys)
    if not pc.any(pc.ascii_is_alpha(keys)).as_py():
        return keys  # the dictionary need not be loaded
    return english.base_forms(keys, nouns_only=word_form == "singular")


def _by_english_usage(
    stream: Stream, spellings: pa.Array, forms: pa.Array, counts: IntArray
) -> pa.Array:
    if not pc.any(pc.ascii_is_alpha(forms)).as_py():
        return forms
    forms = english.settle_by_text(spellings, forms, counts)
    return keep_names_apart(stream, spellings, forms, counts)


def _wordnet_forms(keys: pa.Array) -> pa.Array:
    from nltk.stem import WordNetLemmatizer

    def base_form(word: str) -> str:
        usable = word.isascii() and len(word) <= MAX_WORD_LENGTH
        return WordNetLemmatizer().lemmatize(word) if usable else word

    try:
        with _wordnet_lock:
            return pa.array(map(base_form, keys.to_pylist()), pa.string())
    except LookupError:
        raise InputError(
            "WordNet's data is not installed. Choose another word form, or run {command}.",
            command="python -m nltk.downloader wordnet",
        ) from None


def _without_possessive(words: pa.Array) -> pa.Array:
    possessive = pc.or_(pc.ends_with(words, "'s"), pc.ends_with(words, "’s"))
    bare = pc.replace_substring_regex(words.filter(possessive), "(.)['’]s$", r"\1")
    return pc.replace_with_mask(words, possessive, bare)


def _is_cyrillic(keys: pa.Array) -> BoolArray:
    return matches(keys, f"^[{CYRILLIC}]")
