"""What Janome and MeCab share: the IPA dictionary's output, one line a token."""

import threading
from collections.abc import Callable, Iterable

import pyarrow as pa
import pyarrow.compute as pc

from lsa_core.support.arrays import in_threads
from lsa_core.support.ruby import remove_clear_ruby
from lsa_core.tokenizing.numbering import Encoded, batches, distinct, encode, in_utf8
from lsa_core.tokenizing.spelling import normalize

# A tokenizer that two threads use at once gives wrong tokens, and stays wrong. Both hold the GIL
# while they work, so taking turns costs no speed.
_one_at_a_time = threading.Lock()

# A line is the surface, a tab, and fields between commas. An unknown word lacks the last ones.
_FIELDS = {"tag": 0, "subtag": 1, "conjugation": 4, "inflection": 5, "base": 6, "reading": 7}
_PARTS_OF_SPEECH = {
    "名詞": "noun",
    "名詞,固有名詞": "proper-noun",
    "名詞,代名詞": "pronoun",
    "名詞,数": "number",
    "名詞,非自立": "dependent-noun",
    "名詞,接尾": "dependent-noun",
    "名詞,特殊": "dependent-noun",
    "動詞": "verb",
    "動詞,非自立": "helper-verb",
    "動詞,接尾": "helper-verb",
    "形容詞": "adjective",
    "副詞": "adverb",
    "助詞": "particle",
    "助動詞": "auxiliary",
}


def encode_lines(texts: Iterable[str], parse: Callable[[str], str], batch: int) -> Encoded:
    """Tokenize with `parse`, which returns the lines for one text."""

    def parse_alone(text: str) -> str:
        with _one_at_a_time:
            return parse(normalize(remove_clear_ruby(text)))

    parsed = (in_utf8(map(parse_alone, part)) for part in batches(texts, batch))
    return encode(in_threads(_lines, parsed))


def _lines(texts: list[bytes]) -> pa.ListArray:
    return pc.split_pattern(pa.array(texts, pa.binary()).view(pa.string()), "\n")


def features(lines: pa.Array) -> pa.Table:
    """`surface`, a column for each of _FIELDS, and `part_of_speech`. A missing field is ""."""
    halves = _split_padded(lines, "\t", 2)
    fields = _split_padded(pc.list_element(halves, 1), ",", max(_FIELDS.values()) + 1)
    columns = {"surface": pc.list_element(halves, 0)}
    columns |= {name: pc.list_element(fields, place) for name, place in _FIELDS.items()}
    has_no_base = pc.equal(columns["base"], "*")
    columns["base"] = pc.if_else(has_no_base, columns["surface"], columns["base"])
    tags, places = distinct(pc.binary_join_element_wise(columns["tag"], columns["subtag"], ","))
    parts = [
        _PARTS_OF_SPEECH.get(both) or _PARTS_OF_SPEECH.get(both.partition(",")[0], "other")
        for both in tags.to_pylist()
    ]
    return pa.table(columns | {"part_of_speech": pa.array(parts, pa.string()).take(places)})


def _split_padded(texts: pa.Array, separator: str, fewest: int) -> pa.ListArray:
    padded = pc.binary_join_element_wise(texts, separator * (fewest - 1), "")
    return pc.split_pattern(padded, separator, max_splits=fewest)
