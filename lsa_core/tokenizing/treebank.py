"""NLTK's Treebank tokenizer, which needs no downloaded data."""

import re
from collections.abc import Iterable

from lsa_core.tokenizing.chunks import encode_spaced
from lsa_core.tokenizing.numbering import Encoded

# Treebank knows ASCII punctuation only, and would respell double quotes.
_OTHER_PUNCTUATION = re.compile(r"""(["“”„«»‘—–―…]|''|``|’(?!\w)|(?<!\w)['_*]|[_*](?!\w))""")
_ABBREVIATION = re.compile(r"\b(vols?|eds?|mrs?|ms|dr|st|prof|vs|inc|jr|[a-z]\.[a-z])\.$", re.I)


def split(texts: Iterable[str]) -> Encoded:
    from nltk.tokenize import TreebankWordTokenizer

    tokenize = TreebankWordTokenizer().tokenize

    def split_part(part: str) -> list[str]:
        if _OTHER_PUNCTUATION.fullmatch(part):
            return [part]
        # Treebank splits off a full stop only at the very end, so a filler guards `Vol.`.
        filler = [" x"] if _ABBREVIATION.search(part) else []
        tokens = tokenize("".join([part.replace("’", "'"), *filler]))[: -len(filler) or None]
        return [token.replace("'", "’") for token in tokens] if "’" in part else tokens

    def split_lines(lines: str) -> list[str]:
        tokens = []
        for line in lines.split("\n")[:-1]:
            for part in filter(None, _OTHER_PUNCTUATION.split(line)):
                tokens += split_part(part)
            tokens.append("\n")
        return tokens

    return encode_spaced(texts, split_lines)
