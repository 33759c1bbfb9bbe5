"""Work that another text has replaced, and that the visitor can go back to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from lsa_app.state.view import View
from lsa_app.state.work import Work

PLACES = 3


@dataclass(frozen=True, eq=False)
class Desk:
    """A work with what the visitor had open on it."""

    work: Work
    view: View = field(default_factory=View)
    focus: str = ""
    undo: Sequence[dict[str, Any]] = ()  # of word rules: the settings that each step replaced


def shelved(shelf: Sequence[Desk], left: Desk, opened: Work) -> list[Desk]:
    """The shelf, newest first, once `opened` has taken the place of `left`.

    Where there is no room, work on a sample goes before the oldest own text does.
    """
    kept = (desk for desk in (left, *shelf) if desk.work.is_own)
    # A work that is taken off the shelf may have had a setting changed on the way.
    desks = [desk for desk in kept if desk.work.source is not opened.source]
    while len(desks) > PLACES:
        on_samples = [desk for desk in desks[1:] if desk.work.source.sample]
        desks.remove((on_samples or desks)[-1])
    return desks
