"""How groups of documents differ in their words or themes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from lsa_core.chance.correspondence import correspondence
from lsa_core.chance.differences import USUAL_LEVEL, Differences, differences
from lsa_core.chance.strata import Cases, Strata, membership, presence
from lsa_core.grouping import Grouping, grouping
from lsa_core.stages.filler import is_filler
from lsa_core.stages.pipeline import Stages
from lsa_core.support.arrays import BoolArray, FloatArray, IntArray
from lsa_core.support.messages import InputError
from lsa_core.support.source_tables import CHAPTER

MOST_CATEGORIES = 50  # that get a list of words of their own
_CHAPTERS_A_GROUP = 5  # with as many on average, chapters are the cases of a test
_MAPPED_WORDS = 60
_MOST_ROWS = 2**31  # of one file


@dataclass(frozen=True, eq=False)
class Items:
    """Words or themes, and the documents that hold them."""

    kind: str  # "word" or "theme", which heads their column in tables
    names: Sequence[str]
    held: csr_array  # shape (items, documents), with 1 where the document holds the item
    filler: BoolArray  # these say little, and come last

    @classmethod
    def words(cls, stages: Stages) -> "Items":
        vocabulary = stages.vocabulary
        held = presence(vocabulary.term_counts)
        return cls("word", list(vocabulary.rows), held, is_filler(vocabulary))

    @classmethod
    def themes(cls, names: Sequence[str], members: BoolArray) -> "Items":
        """From any table of true and false, of shape (documents, themes)."""
        return cls("theme", names, presence(csr_array(members.T)), np.zeros(len(names), bool))

    @property
    def level(self) -> float:
        """The greatest q that is beyond chance.

        Exact tests of words, most of them rare, err about half as often as their level allows.
        Themes get the other half, so that the two together err in at most 1 run of 20.
        """
        return USUAL_LEVEL if self.kind == "word" else USUAL_LEVEL / 2

    def only(self, items: IntArray | None) -> "Items":
        """Some of the items, or with None all of them."""
        if items is None:
            return self
        names = [self.names[item] for item in items]
        return Items(self.kind, names, self.held[items], self.filler[items])

    def holders(self, item: int) -> IntArray:
        return np.sort(self.held[[item]].indices)


@dataclass(frozen=True)
class GroupMap:
    """Groups and their telling items on two axes."""

    groups: IntArray
    group_points: FloatArray
    items: IntArray  # the most telling first
    item_points: FloatArray
    kept: FloatArray  # each axis's share of the differences among these items


class Comparison:
    """Items against groups. Shares count documents, and the tests allow for their lengths."""

    def __init__(self, items: Items, groups: Grouping, cases: Cases) -> None:
        self.items, self.groups, self.cases = items, groups, cases
        in_group = membership(groups.of_document, len(groups.names))
        self.counts: IntArray = (items.held @ in_group).toarray()  # shape (items, groups)
        sizes = groups.sizes
        self.shares = self.counts / np.maximum(sizes, 1)
        self.counts_elsewhere = self.counts.sum(axis=1, keepdims=True) - self.counts
        self.shares_elsewhere = self.counts_elsewhere / np.maximum(sizes.sum() - sizes, 1)

    @classmethod
    def of(cls, stages: Stages, groups: Grouping, items: Items | None = None) -> "Comparison":
        """Of the words, unless other items are given."""
        return cls(items or Items.words(stages), groups, cases_of(stages, groups))

    @cached_property
    def strata(self) -> Strata:
        self.groups.require_two()
        return Strata(self.items.held, self.groups.of_document, len(self.groups.names), self.cases)

    @cached_property
    def tests(self) -> Differences:
        """Words are tested for being common in a group, and themes also for being rare.

        A difference counts only if the plain shares, which are what a reader sees, show it too.
        """
        tests = differences(self.strata, self.items.kind == "theme", self.items.level)
        shown = np.sign(self.shares - self.shares_elsewhere) == tests.direction
        if self.groups.has_rest:  # it is no group of anyone's
            shown[:, -1] = False
        return tests._replace(direction=tests.direction * shown)

    def telling(self, group: int) -> IntArray:
        """The items that are more common in a group beyond chance, the most telling first."""
        found = np.flatnonzero(self.tests.direction[:, group] > 0)
        return found[np.lexsort((-self.tests.strength[found, group], self.items.filler[found]))]

    def table(self) -> pd.DataFrame:
        """Telling items. Columns: group, word or theme, documents, share, share_elsewhere, q."""
        self.groups.require_two()
        return self.table_of([self.telling(group) for group in range(len(self.groups.names))])

    def table_of(self, lists: Sequence[IntArray]) -> pd.DataFrame:
        """The same columns, for a list of items from each group."""
        groups = np.repeat(np.arange(len(lists)), [len(items) for items in lists])
        return self._rows(np.concatenate(lists), groups)

    def full_table(self) -> pd.DataFrame:
        """Every item in every group, with the group's size as `total`."""
        items, groups = np.indices(self.counts.shape).reshape(2, -1)
        table = self._rows(items, groups)
        table.insert(3, "total", self.groups.sizes[groups])
        return table

    def documents(self, item: int, group: int, elsewhere: bool = False) -> IntArray:
        """The documents behind a group's share, or behind its share elsewhere."""
        holders = self.items.holders(item)
        theirs = self.groups.of_document[holders]
        return holders[(theirs != group) & (theirs >= 0) if elsewhere else theirs == group]

    def leading(self, count: int) -> IntArray:
        """Up to `count` telling items, taken from each group in turn."""
        lists = [self.telling(group)[:count].tolist() for group in range(len(self.groups.names))]
        in_turn = (items[rank] for rank in range(count) for items in lists if rank < len(items))
        return np.array(list(dict.fromkeys(in_turn))[:count], int)

    def map(self) -> GroupMap:
        """Correspondence analysis of the telling items, so that no map is drawn of mere chance."""
        items = self.leading(_MAPPED_WORDS)
        groups = np.flatnonzero(self.counts[items].sum(axis=0))
        if len(items) < 3 or len(groups) < 3:
            raise InputError(
                "A map needs three groups or more, and three words that differ beyond chance."
            )
        axes = correspondence(self.counts[np.ix_(items, groups)])
        return GroupMap(groups, axes.columns, items, axes.rows, axes.kept)

    def map_table(self, mapped: GroupMap) -> pd.DataFrame:
        """Columns: group, word or theme, x, y. Each row has one of the first two."""
        groups = [self.groups.names[group] for group in mapped.groups]
        items = [self.items.names[item] for item in mapped.items]
        x, y = np.vstack([mapped.group_points, mapped.item_points]).T
        names = {"group": groups + [""] * len(items), self.items.kind: [""] * len(groups) + items}
        return pd.DataFrame({**names, "x": x, "y": y})

    def _rows(self, items: IntArray, groups: IntArray) -> pd.DataFrame:
        return pd.DataFrame(
            {
                "group": pd.array([self.groups.names[group] for group in groups], "str"),
                self.items.kind: pd.array([self.items.names[item] for item in items], "str"),
                "documents": self.counts[items, groups].astype(int),
                "share": self.shares[items, groups],
                "share_elsewhere": self.shares_elsewhere[items, groups],
                "q": self.tests.q[items, groups],
            }
        )


def cases_of(stages: Stages, groups: Grouping) -> Cases:
    """Sentences of one row are not independent, so they are one case.

    So are a chapter's paragraphs, where each group is made of several whole chapters.
    """
    corpus = stages.corpus
    # Files go by their numbers, since two from different folders may have the same name.
    files = corpus.origin.table_numbers
    of_document = pd.factorize(files * _MOST_ROWS + np.array(corpus.rows))[0]
    if CHAPTER in corpus.column_names and groups.kind == "position":
        chapters, names = pd.factorize(corpus.column(CHAPTER))
        if len(names) >= _CHAPTERS_A_GROUP * len(groups.names):
            of_document = chapters
    characters = np.fromiter(map(len, corpus.texts), int, len(corpus))
    return Cases(of_document, np.diff(stages.words.sequence.starts), characters)


def compare(stages: Stages, by: str, first: object = None, second: object = None) -> pd.DataFrame:
    """See `Analysis.compare`."""
    if first is None and second is None:
        groups = grouping(stages.corpus, by, most_categories=MOST_CATEGORIES)
    else:  # sides are pooled from the column's own values, however many
        values = grouping(stages.corpus, by, most=len(stages.corpus))
        groups = values.sides(second) if first is None else values.sides(first, second)
    return Comparison.of(stages, groups).table()
