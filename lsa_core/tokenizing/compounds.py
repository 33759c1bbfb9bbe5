"""Japanese words that the dictionary cuts apart, joined again."""

from collections.abc import Sequence

from lsa_core.tokenizing.stream import Stream


def join_compounds(stream: Stream, texts: Sequence[str]) -> Stream:
    return stream
