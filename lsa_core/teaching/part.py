"""A part of a large text, small enough for a lesson to answer at once."""

from dataclasses import replace

from lsa_core.analysis import Analysis, analyze
from lsa_core.corpus import Corpus

MOST_BYTES = 1_000_000


def leading_part(analysis: Analysis, size: int = MOST_BYTES) -> Analysis:
    """The first `size` bytes under the same settings; automatic ones adapt to the part."""
    if analysis.corpus.size <= size:
        return analysis

    def cut() -> Corpus:
        texts, room = [], size
        for text in analysis.corpus.texts:
            encoded = text[: room + 1].encode()
            texts.append(encoded[:room].decode(errors="ignore"))
            if (room := room - len(encoded)) <= 0:
                break
        return Corpus(texts)

    reading = {name: analysis.setting(name) for name in ("language", "tokenizer")}
    part = analysis.stage("text", ("part", size), cut, quick=True)
    return analyze(part, replace(analysis.requested, **reading))
