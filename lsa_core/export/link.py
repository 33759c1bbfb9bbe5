"""The code inside a share link: `1.` and deflated JSON in base64url. See docs/sharing.md.

Deflate starts from link_dictionary_1.txt, which holds the stop lists and presets as they were
when the format was fixed. A link thus carries such long values in few bytes. Links
depend on each byte of that file, so it never changes.
"""

import base64
import json
import re
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from lsa_core.analysis import Analysis
from lsa_core.corpus import Corpus
from lsa_core.export import stored
from lsa_core.support.messages import InputError

VERSION = 1
_MOST_BYTES = 100_000  # of JSON


@dataclass(frozen=True)
class Link:
    """`sample` names the corpus, or is "" where the link holds the text itself."""

    analysis: Analysis
    sample: str
    focus: str
    view: dict[str, Any]


def encode(link: Link) -> str | None:
    """None where the link would hold more than `decode` accepts."""
    corpus = link.analysis.corpus
    content = stored.describe(link.analysis) | {"focus": link.focus, "view": link.view}
    if link.sample:
        content["sample"] = link.sample
    elif corpus.size + len(corpus) > _MOST_BYTES:
        return None
    else:
        content["corpus"] = stored.describe_corpus(corpus) | stored.columns_of(corpus)
    if len(data := stored.to_json(content)) > _MOST_BYTES:
        return None
    packer = zlib.compressobj(9, zdict=_dictionary())
    packed = base64.urlsafe_b64encode(packer.compress(data) + packer.flush())
    return f"{VERSION}.{packed.decode().rstrip('=')}"


def decode(code: str, samples: Mapping[str, Callable[[], Corpus]]) -> Link:
    """`samples` gives a function for each sample's key, which returns its corpus."""
    damaged = InputError("The link is damaged or incomplete. Copy all of it, or ask for a new one.")
    if not (parts := re.fullmatch(r"([1-9][0-9]{0,5})\.(.*)", code)):
        raise damaged
    if int(parts[1]) > VERSION:
        raise InputError("The link was made by a newer version of LSA Lab. Update it to open this.")
    with stored.refusing(damaged):
        content = stored.expect(json.loads(_inflate(parts[2])), dict)
        settings = stored.read_settings(content)
        focus, view = stored.expect(content["focus"], str), stored.expect(content["view"], dict)
        sample = stored.expect(content.get("sample", ""), str)
        if sample and sample not in samples:
            raise InputError("The link names a sample that this version of LSA Lab does not have.")
        held = None if sample else stored.read_corpus(content["corpus"], content["corpus"])
    corpus = samples[sample]() if held is None else held
    return Link(stored.reanalyze(corpus, *settings), sample, focus, view)


def _inflate(text: str) -> bytes:
    unpacker = zlib.decompressobj(zdict=_dictionary())
    data = unpacker.decompress(base64.urlsafe_b64decode(text + "=="), _MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise InputError("The link holds too much. Ask for the project file instead.")
    if not unpacker.eof:
        raise EOFError
    return data


@cache
def _dictionary() -> bytes:
    # One line, stripped, so that no conversion of line endings can alter it.
    return (files(__package__) / "link_dictionary_1.txt").read_bytes().strip()
