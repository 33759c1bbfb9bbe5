"""The code in a share link: its version, `.` and deflated JSON in base64url. See docs/sharing.md.

Deflate starts from link_dictionary_1.txt, which holds the stop lists and presets as they were
when the format was fixed. A link thus carries such long values in few bytes. Links
depend on each byte of that file, so it never changes.
"""

import base64
import json
import re
import zlib
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from lsa_core.corpus import Corpus
from lsa_core.saving.plain_data import Description, JsonLists, expect, refusing
from lsa_core.saving.saved import SINCE_VERSION_1, Saved, describe_work, read_work
from lsa_core.saving.stored_corpus import describe_corpus, read_corpus
from lsa_core.support.messages import InputError

VERSION = 2
_MOST_BYTES = 100_000  # of JSON


class Link(NamedTuple):
    saved: Saved
    sample: str = ""  # names the corpus; it is "" where the link holds the text itself


def encode(link: Link, columns: Sequence[str] = ()) -> str | None:
    """None where the link would hold more than `decode` accepts.

    Of an own text's table it holds only these `columns`, which must include the filter's.
    """
    corpus = link.saved.analysis.corpus
    if link.sample:
        text = Description({"sample": link.sample}, {})
    elif corpus.size + len(corpus) > _MOST_BYTES:
        return None
    else:
        text = describe_corpus(corpus, columns)
    if len(data := describe_work(link.saved, brief=True).joined(text).as_json()) > _MOST_BYTES:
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
    with refusing(damaged):
        content = expect(json.loads(_inflate(parts[2])), dict)
        if int(parts[1]) == 1:  # it had the corpus under a key of its own
            content = {**SINCE_VERSION_1, **content, **content.get("corpus", {})}
        sample, lists = expect(content.get("sample", ""), str), JsonLists(content)
        if sample and sample not in samples:
            raise InputError("The link names a sample that this version of LSA Lab does not have.")
        corpus = samples[sample]() if sample else read_corpus(content, lists)
        return Link(read_work(content, lists, corpus), sample)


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
