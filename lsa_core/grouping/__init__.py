"""From a column's cells to groups of documents: categories, numbers or dates, in their order."""

from lsa_core.grouping.by_column import grouping, grouping_of
from lsa_core.grouping.grouped import Grouping

__all__ = ["Grouping", "grouping", "grouping_of"]
