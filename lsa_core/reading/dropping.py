"""Drop the documents that repeat an earlier one."""

from dataclasses import dataclass

import numpy as np

from lsa_core.corpus import Corpus
from lsa_core.support.messages import Message
from lsa_core.support.packed_columns import Positions
from lsa_core.support.repeats import exact_originals, near_originals


@dataclass(frozen=True, eq=False)
class Dropping:
    """A corpus with all its documents, and which of them stay."""

    whole: Corpus
    kind: str | None
    kept: Positions | None  # None if none is to be dropped

    def rest(self) -> Corpus:
        if self.kept is None or len(self.kept) == len(self.whole):
            return self.whole
        count = len(self.whole) - len(self.kept)
        if self.kind == "exact":
            note = Message("Exact duplicates dropped, keeping the first: {count:,}.", count=count)
        else:
            note = Message(
                "Exact and near duplicates dropped, keeping the first: {count:,}.", count=count
            )
        corpus = self.whole.select(self.kept)
        corpus.notes += (note,)
        return corpus


def find_dropping(whole: Corpus, kind: str | None, before: Dropping | None) -> Dropping:
    """What was found `before` is used again if only labels or groups have changed."""
    if before and before.whole.digest == whole.digest:
        whole.shelf = before.whole.shelf  # so that the results outlive the earlier corpus
        if before.kind == kind:
            return Dropping(whole, kind, before.kept)
    if kind in (None, "keep"):
        return Dropping(whole, kind, None)
    originals = (exact_originals if kind == "exact" else near_originals)(whole.texts)
    return Dropping(whole, kind, np.flatnonzero(originals == np.arange(len(whole))))
