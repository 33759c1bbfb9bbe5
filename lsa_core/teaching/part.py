"""A part of a large text, small enough for a lesson to answer at once."""

from dataclasses import replace

from lsa_core.analysis import Analysis, analyze
from lsa_core.corpus import Corpus
from lsa_core.stages.stage import cached_quick
from lsa_core.stages.text import Text

MOST_BYTES = 1_000_000


def leading_part(analysis: Analysis, size: int = MOST_BYTES) -> Analysis:
    """The first `size` bytes under the same settings; automatic ones adapt to the part."""
    if analysis.corpus.size <= size:
        return analysis
    stages = analysis.stages
    part = Corpus(_beginning(stages.tokens.text, size).texts)
    read_alike = replace(
        analysis.requested, language=stages.tokens.language, tokenizer=stages.tokens.tokenizer
    )
    return analyze(part, read_alike)


@cached_quick
def _beginning(text: Text, size: int) -> Text:
    """As a stage, so that the part's own results stay cached for as long as this one does."""
    texts, room = [], size
    for document in text.texts:
        encoded = document[: room + 1].encode()
        texts.append(encoded[:room].decode(errors="ignore"))
        if (room := room - len(encoded)) <= 0:
            break
    return Text.of(Corpus(texts))
