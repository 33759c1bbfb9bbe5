"""Japanese negated forms as words of their own: 満足しません and 満足しなかった are 満足しない."""

import re
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from lsa_core.tokenizing.phrases import Join
from lsa_core.tokenizing.stream import Stream

# Each token becomes one letter (see _role), so that the grammar is a regular expression.
_NEGATED = re.compile(
    rb"""(?: (?: Sw?s | [Vs] ) (?: [hm] | [td]w? ){0,6}   # a verb, with its helpers
           | (?: A | [KS]d ) w? (?: am )? )               # or an adjective
         N
         (?! tw?o )                                       # unless it is a duty
         (?! (?<=mN) q )                                  # or an invitation
    """,
    re.VERBOSE,
)
_A_ROW = str.maketrans("うくぐすつぬぶむる", "わかがさたなばまら")


def find_negations(stream: Stream) -> Iterator[Join]:
    if not stream.japanese:
        return
    types = stream.types.to_pylist()
    roles = np.frombuffer("".join(map(_role, types)).encode(), np.uint8)
    found = defaultdict(list)
    for match in _NEGATED.finditer(roles[stream.ids].tobytes()):
        tokens = [types[i] for i in stream.ids[match.start() : match.end()]]
        found[_label(tokens, match[0]), len(tokens)].append(match.start())
    for (label, length), starts in found.items():
        yield Join(label, np.array(starts), length)


def _role(token: dict[str, str]) -> str:
    tag, subtag, base = token["tag"], token["subtag"], token["base"]
    if base in ("ない", "無い", "ん", "ぬ") and tag in ("助動詞", "形容詞"):
        return "." if token["inflection"].startswith("仮定") else "N"
    if base == "ある":
        return "a"
    if tag == "動詞":
        if base in ("なる", "いける", "しれる", "知れる"):
            return "o"
        if subtag != "自立":
            return "h"
        return "s" if base in ("する", "できる", "出来る") else "V"
    if tag in ("助詞", "助動詞"):
        particles = {"て": "t", "と": "t", "で": "d", "じゃ": "d", "は": "w", "も": "w", "か": "q"}
        return "m" if base in ("ます", "たい") else particles.get(token["surface"], ".")
    if tag == "形容詞":
        return "A"
    return {"サ変接続": "S", "形容動詞語幹": "K"}.get(subtag, ".") if tag == "名詞" else "."


def _label(tokens: list[dict[str, str]], roles: bytes) -> str:
    """The plain negative, whatever the tense and politeness of the text."""
    base = tokens[0]["base"]
    if roles.startswith(b"A"):
        return ("よ" if base == "いい" else base[:-1]) + "くない"
    if roles[1:2] == b"d" and roles[:1] in b"KS":
        return base + "でない"
    noun, verb = (base, tokens[roles.index(b"s")]) if roles.startswith(b"S") else ("", tokens[0])
    base, conjugation = verb["base"].replace("出来る", "できる"), verb["conjugation"]
    if conjugation.startswith("五段"):
        stem = base[:-1] + base[-1].translate(_A_ROW)
    else:
        stem = re.sub("する$", "し", base) if conjugation.startswith("サ変") else base[:-1]
    return noun + ("こ" if base == "くる" else stem) + "ない"
