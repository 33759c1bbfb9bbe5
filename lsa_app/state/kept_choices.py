"""Keep the Compare page on the same groups and themes when the documents change.

A view holds them as places in the lists on screen, and so do links and project files. But a
filter shortens the list of groups, and sorts the themes anew by their size.
"""

from collections.abc import Sequence

from lsa_app.state import display
from lsa_app.state.pictured import ABSENT, side_groups, sides_column, sides_in_view
from lsa_app.state.view import View
from lsa_core import Corpus


def keep_sides(view: View, before: Corpus, after: Corpus) -> None:
    """A group that `after` lacks is remembered by name, and returns with its documents."""
    column = sides_column(before, view)
    if column is None or column not in after.column_names:
        return
    earlier, groups = side_groups(before, column), side_groups(after, column).names
    if len(earlier.names) < 2 and all(view[side.places] is None for side in display.SIDES):
        return  # there were no sides to see
    view[display.COMPARE_BY] = column  # the usual column, too, depends on the documents
    for side, shown in zip(display.SIDES, sides_in_view(earlier, view), strict=True):
        names = [*(shown or ()), *view[side.absent]]
        places = [groups.index(name) if name in groups else ABSENT for name in names]
        view[side.places] = places or ([] if shown is None else [ABSENT])
        view[side.absent] = [name for name in names if name not in groups]


def keep_trend_themes(view: View, before: Sequence[str], after: Sequence[str]) -> None:
    """`before` and `after` are the names of all the themes."""
    chosen = view[display.TREND_THEMES] or []
    names = [before[place] for place in chosen if 0 <= place < len(before)]
    view[display.TREND_THEMES] = [after.index(name) for name in names if name in after] or None
