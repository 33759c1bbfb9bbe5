"""Janome: Japanese in pure Python."""

from collections.abc import Sequence

from lsa_core.tokenizing.encoding import Encoded
from lsa_core.tokenizing.ipadic import encode_lines


def split(texts: Sequence[str]) -> Encoded:
    from janome.tokenizer import Tokenizer

    tokenizer = Tokenizer()  # one for each job: shared between threads, it gives wrong tokens

    def parse(text: str) -> str:
        tokens = tokenizer.tokenize(" ".join(text.split()))
        return "\n".join(str(token) for token in tokens if not token.surface.isspace())

    return encode_lines(texts, parse, batch=5_000)
