"""What a view shows, for the pages, the report and the command alike."""

from typing import NamedTuple

from lsa_app.state import display
from lsa_app.state.view import View
from lsa_core import Corpus, InputError
from lsa_core.clusters import Clusters, find_clusters
from lsa_core.comparison import MOST_CATEGORIES
from lsa_core.grouping import Grouping, grouping
from lsa_core.groups import usual_column
from lsa_core.layout import WordMap, word_map
from lsa_core.space import Space

ABSENT = -1  # the place of a chosen group that a filter has taken away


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


def sides_column(corpus: Corpus, view: View) -> str | None:
    """The column of the Compare page's two sides. None unless they were opened or set."""
    untouched = all(view[side.places] is None for side in display.SIDES)
    if untouched and view[display.COMPARE_VIEW] != "sides":
        return None
    column = view[display.COMPARE_BY]
    column = usual_column(corpus) if column is None else column
    return column if column in corpus.column_names else None


def side_groups(corpus: Corpus, column: str) -> Grouping:
    """The groups that the sides are chosen from."""
    return grouping(corpus, column, most_categories=MOST_CATEGORIES)


def sides_in_view(groups: Grouping, view: View) -> tuple[list[str], list[str] | None]:
    """The groups chosen for each of the two sides. A second side of None means all the rest."""

    def chosen(side: display.Side, usual: list[str]) -> list[str]:
        places = view[side.places]
        return usual if places is None else [g for n, g in enumerate(groups.names) if n in places]

    usual_first, usual_second = groups.usual_sides()
    first = chosen(display.FIRST_SIDE, usual_first)
    second = chosen(display.SECOND_SIDE, usual_second if groups.ordered else [])
    second = [name for name in second if name not in first]
    is_filtered_out = ABSENT in (view[display.SECOND_SIDE.places] or ())
    return first, second if second or is_filtered_out else None


def chosen_sides(corpus: Corpus, view: View) -> Grouping | None:
    """The Compare page's two sides. None unless they were opened or set, and both have groups."""
    if (column := sides_column(corpus, view)) is None:
        return None
    groups = side_groups(corpus, column)
    try:
        return groups.sides(*sides_in_view(groups, view))
    except InputError:
        return None
