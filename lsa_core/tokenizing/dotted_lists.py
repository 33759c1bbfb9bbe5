"""The dictionary takes シャンプー・リンス for one unknown word, though it divides バス・トイレ."""

import re
from dataclasses import replace

import numpy as np
import pyarrow as pa

from lsa_core.support.arrays import offsets, places_of
from lsa_core.tokenizing.ipadic import features
from lsa_core.tokenizing.stream import Kind, Stream, among, matches

_ITEM_OR_DOT = re.compile("[^・]+|・")
_SIGN_AND_NOUN = ("\t記号,一般,*,*,*,*,*", "\t名詞,一般,*,*,*,*,*")  # entries of unknown words


def split_lists(stream: Stream) -> Stream:
    """Cut unknown katakana words at their dots."""
    surfaces = stream.column("surface")
    is_list = matches(surfaces, "^[ァ-ー]*・[ァ-ー]*$") & (stream.kinds == Kind.WORD)
    is_list &= among(stream.column("reading"), ["", "*"])
    if not is_list.any():
        return stream
    lists = [_ITEM_OR_DOT.findall(text) for text in surfaces.filter(is_list).to_pylist()]
    items = pa.array(lists).flatten()
    is_word = matches(items, "[^・ー]")
    new_types = features(pa.array(_SIGN_AND_NOUN)).take(is_word.astype(int))
    new_types = new_types.drop_columns(["surface", "base"])
    for name in ("surface", "base", "key"):
        new_types = new_types.append_column(name, items)
    new_kinds = np.where(is_word, Kind.WORD, Kind.PUNCTUATION).astype(stream.kinds.dtype)

    # The token of a list becomes its first item, and the other items are inserted after it.
    item_starts = len(is_list) + offsets([len(found) for found in lists])
    places = places_of(is_list, stream.ids)
    which = np.searchsorted(np.flatnonzero(is_list), stream.ids[places])
    ids = stream.ids.copy()
    ids[places] = item_starts[which]
    firsts = item_starts.tolist()
    others = [i for n in which.tolist() for i in range(firsts[n] + 1, firsts[n + 1])]
    after = np.repeat(places, np.diff(item_starts)[which] - 1)
    return replace(
        stream,
        ids=np.insert(ids, after + 1, others),
        types=pa.concat_tables([stream.types, new_types.select(stream.types.column_names)]),
        kinds=np.concatenate([stream.kinds, new_kinds]),
        starts=stream.starts + np.searchsorted(after, stream.starts),
        piece_starts=stream.piece_starts + np.searchsorted(after, stream.piece_starts),
    )
