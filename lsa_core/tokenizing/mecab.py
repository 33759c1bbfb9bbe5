"""MeCab: the same dictionary as Janome, many times faster."""

from collections.abc import Sequence

from lsa_core.tokenizing.encoding import Encoded
from lsa_core.tokenizing.ipadic import encode_lines


def split(texts: Sequence[str]) -> Encoded:
    import fugashi
    import ipadic

    tagger = fugashi.GenericTagger(ipadic.MECAB_ARGS)  # one for each job, as with Janome
    return encode_lines(texts, lambda text: tagger.parse(text)[: -len("\nEOS")], batch=100_000)
