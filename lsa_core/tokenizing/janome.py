"""Janome: Japanese in pure Python."""

from collections.abc import Sequence

from lsa_core.tokenizing.encoding import Encoded
from lsa_core.tokenizing.ipadic import encode_lines


def split(texts: Sequence[str]) -> Encoded:
    from janome.tokenizer import Tokenizer

    tokenizer = Tokenizer()  # one for each job: shared between threads, it gives wrong tokens

    def parse(text: str) -> str:
        lines = map(str, tokenizer.tokenize(" ".join(text.split())))
        return "\n".join(line for line in lines if not line.startswith(" "))

    return encode_lines(texts, parse, batch=5_000)
