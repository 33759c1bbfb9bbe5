"""The five word forms. The script of each word picks the language, so mixed text works."""

import threading
from collections.abc import Callable

import pyarrow as pa
import pyarrow.compute as pc

from lsa_core.support.limits import MAX_WORD_LENGTH
from lsa_core.support.messages import InputError, Message
from lsa_core.support.progress import report
from lsa_core.support.scripts import CYRILLIC
from lsa_core.tokenizing import russian
from lsa_core.tokenizing.choices import WordForm
from lsa_core.tokenizing.english import base_forms
from lsa_core.tokenizing.numbering import distinct

_WORDS_AT_ONCE = 5_000
_wordnet_lock = threading.Lock()  # NLTK's lazy loading is not thread-safe


def word_forms(keys: pa.Array, word_form: WordForm) -> pa.Array:
    """The form that each folded word is counted under."""
    if word_form == "surface":
        return keys
    keys = _rewrite(keys, pc.ends_with(keys, "'s"), lambda word: word[:-2] or word)
    cyrillic = pc.match_substring_regex(keys, f"^[{CYRILLIC}]")
    if word_form == "stem":
        from nltk.stem.snowball import EnglishStemmer, RussianStemmer

        keys = _rewrite(keys, pc.invert(cyrillic), EnglishStemmer().stem)
        return _rewrite(keys, cyrillic, RussianStemmer().stem)
    keys = _rewrite(keys, cyrillic, russian.singular if word_form == "singular" else russian.lemma)
    if word_form == "wordnet":
        return _wordnet_forms(keys)
    if not pc.any(pc.ascii_is_alpha(keys)).as_py():
        return keys
    return base_forms(keys, nouns_only=word_form == "singular")


def _rewrite(words: pa.Array, chosen: pa.Array, form_of: Callable[[str], str]) -> pa.Array:
    """Apply `form_of` once to each distinct chosen word."""
    unique, places = distinct(words.filter(chosen))
    forms: list[str] = []
    for start in range(0, len(unique), _WORDS_AT_ONCE):
        report(Message("Finding base forms"), start / len(unique))
        part = unique.slice(start, _WORDS_AT_ONCE).to_pylist()
        forms += [form_of(word) if len(word) <= MAX_WORD_LENGTH else word for word in part]
    return pc.replace_with_mask(words, chosen, pa.array(forms, pa.string()).take(places))


def _wordnet_forms(keys: pa.Array) -> pa.Array:
    from nltk.stem import WordNetLemmatizer

    try:
        with _wordnet_lock:
            return _rewrite(keys, pc.string_is_ascii(keys), WordNetLemmatizer().lemmatize)
    except LookupError:
        raise InputError(
            "WordNet's data is not installed. Choose another word form, or run {command}.",
            command="python -m nltk.downloader wordnet",
        ) from None
