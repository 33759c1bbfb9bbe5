"""What a view shows, for the pages, the report and the command alike."""

from typing import NamedTuple

from lsa_app.state import display
from lsa_app.state.view import Control, View
from lsa_core import Corpus
from lsa_core.clusters import Clusters, find_clusters
from lsa_core.comparison import MOST_CATEGORIES
from lsa_core.grouping import Grouping, grouping
from lsa_core.groups import usual_column
from lsa_core.layout import WordMap, word_map
from lsa_core.space import Space


class Drawn(NamedTuple):
    space: Space
    shown: WordMap
    clusters: Clusters


def map_in_view(space: Space, view: View, simple: bool = False) -> Drawn:
    """The map as the controls ask for it; `simple` leaves out 3-D."""
    count = 3 if view[display.MAP_3D] and not simple else 2
    available = range(max(space.dimensions, count))
    wanted = [view[control] - 1 for control in display.MAP_AXES[:count]]
    axes = tuple(dict.fromkeys(a for a in [*wanted, *available] if a in available))[:count]
    shown = word_map(space, None, axes, view[display.MAP_WORDS])
    return Drawn(space, shown, find_clusters(space, shown, view[display.MAP_CLUSTERS]))


def compared_in_view(corpus: Corpus, view: View) -> str | None:
    """The column chosen on the Compare page, if it has groups to compare."""
    column = view[display.COMPARE_BY]
    if column is None or column not in corpus.column_names:
        return None
    return column if len(grouping(corpus, column).names) > 1 else None


def sides_in_view(groups: Grouping, view: View) -> tuple[list[str], list[str]]:
    """The groups chosen for each of the two sides. An empty second side means all the rest."""

    def chosen(control: Control[list[int] | None], usual: list[str]) -> list[str]:
        places = view[control]
        return usual if places is None else [g for n, g in enumerate(groups.names) if n in places]

    usual_first, usual_second = groups.usual_sides()
    first = chosen(display.FIRST_SIDE, usual_first)
    second = chosen(display.SECOND_SIDE, usual_second if groups.ordered else [])
    return first, [name for name in second if name not in first]


def chosen_sides(corpus: Corpus, view: View) -> Grouping | None:
    """The Compare page's two sides. None unless they were opened or set, and both have groups."""
    untouched = view[display.FIRST_SIDE] is None and view[display.SECOND_SIDE] is None
    if untouched and view[display.COMPARE_VIEW] != "sides":
        return None
    column = view[display.COMPARE_BY]
    column = usual_column(corpus) if column is None else compared_in_view(corpus, view)
    if not column:
        return None
    groups = grouping(corpus, column, most_categories=MOST_CATEGORIES)
    first, second = sides_in_view(groups, view)
    return groups.sides(first, second or None) if 0 < len(first) < len(groups.names) else None
