"""Every display control, declared once: its name, kind, default, lifetime and whether it travels.

A default of None means that the page chooses one to suit the text.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from lsa_app.i18n.names import PAGES
from lsa_app.state.kinds import NUMBER, NUMBERS, SWITCH, TEXT, WORDS, one_of
from lsa_app.state.view import Control, Kind, Lasts, Travels, View
from lsa_core.layout import MAX_AXES
from lsa_core.settings import RULES, RuleKind, SpaceKind
from lsa_core.space import KINDS
from lsa_core.stages.ranking import RANKINGS, Ranking

T = TypeVar("T")
THIS_TEXT, ALL_TEXTS = Lasts.THIS_TEXT, Lasts.ALL_TEXTS
ALWAYS, ON_REQUEST, NEVER = Travels.ALWAYS, Travels.ON_REQUEST, Travels.NEVER

CONTROLS: dict[str, Control[Any]] = {}


def _control(name: str, kind: Kind[T], default: T, lasts: Lasts, travels: Travels) -> Control[T]:
    assert name not in CONTROLS, name
    CONTROLS[name] = control = Control(name, kind, default, lasts, travels)
    return control


def _open(name: str, kind: Kind[T], lasts: Lasts, travels: Travels) -> Control[T | None]:
    """A control whose default depends on the text."""
    return _control(name, kind, None, lasts, travels)


def _choice(name: str, *options: str, travels: Travels = ALWAYS) -> Control[str]:
    """The first option is the default."""
    return _control(name, one_of(options), options[0], ALL_TEXTS, travels)


def _switch(name: str, default: bool = False) -> Control[bool]:
    return _control(name, SWITCH, default, ALL_TEXTS, ALWAYS)


@dataclass(frozen=True)
class Pager:
    first: Control[int]  # the first item shown
    of: Control[str]  # which list that counts in


def _pager(name: str) -> Pager:
    return Pager(
        _control(f"offset-{name}", NUMBER, 0, THIS_TEXT, NEVER),
        _control(f"offset-{name}-of", TEXT, "", THIS_TEXT, NEVER),
    )


@dataclass(frozen=True)
class Side:
    places: Control[list[int] | None]  # of its groups, among those of the documents shown
    absent: Control[list[str]]  # the names of its groups that a filter has taken away


def _side(name: str) -> Side:
    return Side(
        _open(name, NUMBERS, THIS_TEXT, ALWAYS),
        _control(f"{name}-absent", WORDS, [], THIS_TEXT, NEVER),
    )


# On several pages
SPACE: Control[SpaceKind] = _control("space", one_of(KINDS), "ppmi", ALL_TEXTS, ALWAYS)
SETTINGS_OPEN = _switch("open-settings")
CONTEXT_PAGER = _pager("context")
HITS_FILTER_OPEN = _control("open-hit-filter", SWITCH, False, THIS_TEXT, NEVER)
HITS_WITH = _control("hits-with", TEXT, "", THIS_TEXT, NEVER)
HITS_REACH = _choice("hits-reach", "nearby", "document", travels=NEVER)
HITS_COLUMN = _open("hits-column", TEXT, THIS_TEXT, NEVER)
HITS_VALUE = _open("hits-value", TEXT, THIS_TEXT, NEVER)
HITS_FILTERS = (HITS_WITH, HITS_COLUMN, HITS_VALUE)
HITS_OF = _control("hits-of", TEXT, "", THIS_TEXT, NEVER)  # the word that they were set for
HITS_REVEALED = _control("hits-revealed", SWITCH, False, THIS_TEXT, NEVER)  # for one run
# A click on a passage, until its list has opened it, and then the place in the dialog.
CLICKED_LIST = _control("clicked-list", TEXT, "", THIS_TEXT, NEVER)
CLICKED_PASSAGE = _control("clicked-passage", NUMBER, 0, THIS_TEXT, NEVER)
OPEN_DOCUMENT = _control("open-document", NUMBER, 0, THIS_TEXT, NEVER)
OPEN_PART = _control("open-part", NUMBER, 0, THIS_TEXT, NEVER)
# Which word's resampling was asked for. It never travels, so that no link starts a long job.
RESAMPLED = _control("resampled", TEXT, "", THIS_TEXT, NEVER)
# The table folded beneath each chart, by the chart's name.
TABLE_OPEN = {
    chart: _switch(f"open-table-{chart}")
    for chart in (
        *("cooccurrence", "ppmi", "term-document", "network", "map", "text-similarity"),
        *("lesson-counts", "lesson-pairs", "lesson-cloud", "lesson-arrows", "lesson-lsa"),
        *("lesson-memory", "lesson-uses"),
    )
}

# The sidebar's filter. Its conditions are a part of the work.
FILTER_OPEN = _switch("open-filter")
FILTER_COLUMN = _control("filter-column", TEXT, "", THIS_TEXT, NEVER)

# Text
READING_OPEN = _open("open-reading", SWITCH, ALL_TEXTS, ALWAYS)
DOCUMENTS_OPEN = _switch("open-documents")
DUPLICATES_OPEN = _control("open-duplicates", SWITCH, False, THIS_TEXT, NEVER)
NEAR_DUPLICATES = _control("near-duplicates", TEXT, "", THIS_TEXT, NEVER)  # as RESAMPLED

# Tokens
TOKENS_TAB = _choice("tab-tokens", "documents", "vocabulary", "dropped", "rules")
FIRST_DOCUMENT = _control("offset-start", NUMBER, 1, THIS_TEXT, NEVER)
ONLY_WITH_FOCUS = _switch("only-focus")
DOCUMENTS_PAGER, TOKENS_PAGER = _pager("documents"), _pager("tokens")
CLICKED_TOKEN = _control("token", NUMBERS, [], THIS_TEXT, NEVER)  # document and position
TOKENS_OPEN = _switch("open-tokens")
DROP_REASON = _open("reason", NUMBER, THIS_TEXT, ALWAYS)
RULE_KIND: Control[RuleKind] = _control("rule", one_of(RULES), "ignore", ALL_TEXTS, ALWAYS)

# Co-occurrence and PPMI
COUNTS_TAB = _choice("tab-counts", "words", "documents", "network", "groups")
TABLE_ROWS = _choice("rows", "frequent", "partners", "chosen")
TABLE_SIZE = _control("size", NUMBER, 20, ALL_TEXTS, ALWAYS)
CHOSEN_WORDS = _open("words", WORDS, THIS_TEXT, ALWAYS)
RELATED_TOGETHER = _open("related", SWITCH, ALL_TEXTS, ALWAYS)
WEIGHTED = _switch("weighted")
CELL = _control("cell", WORDS, [], THIS_TEXT, ALWAYS)  # its row and its column
CELL_PAGER = _pager("cell")
CELL_DOCUMENT = _control("cell-document", WORDS, [], THIS_TEXT, NEVER)  # as CELL, until opened
NETWORK_PAIRS = _control("pairs", NUMBER, 60, ALL_TEXTS, ALWAYS)

# SVD
SVD_TAB = _choice("tab-svd", "axes", "vectors")
AXES_PAGER = _pager("axes")
SPREAD_CENTRE = _open("spread", SWITCH, THIS_TEXT, ALWAYS)

# Map
MAP_DOCUMENTS = _switch("documents")
MAP_BY_THEME = _switch("documents-by-theme")
MAP_COLUMN = _control("documents-by", TEXT, "", THIS_TEXT, ALWAYS)
MAP_3D = _switch("3d")
MAP_WORDS = _open("map-words", NUMBER, THIS_TEXT, ALWAYS)
MAP_CLUSTERS = _open("clusters", NUMBER, THIS_TEXT, ALWAYS)
MAP_AXES = [_control(f"axis-{n}", NUMBER, n + 1, THIS_TEXT, ALWAYS) for n in range(MAX_AXES)]
SELECTED_WORDS = _control("selected-words", WORDS, [], THIS_TEXT, NEVER)
SELECTED_DOCUMENTS = _control("selected-documents", NUMBERS, [], THIS_TEXT, NEVER)
SELECTION_PAGER = _pager("selection")
SELECTION_GROUP = _control("selection-group", TEXT, "", THIS_TEXT, NEVER)
SELECTION_GROUP_PAGER = _pager("selection-group")

# Search. A control named `…-of` says what the one above it was chosen for, and outdates it.
SEARCH_TAB = _choice("tab-search", "search", "why", "methods", "texts")
RANKING: Control[Ranking] = _control("rank", one_of(RANKINGS), "blend", ALL_TEXTS, ALWAYS)
QUERY = _control("query", TEXT, "", THIS_TEXT, ON_REQUEST)
QUERY_OF_FOCUS = _control("query-of", TEXT, "", THIS_TEXT, ON_REQUEST)
LIKE_DOCUMENT = _open("like", NUMBER, THIS_TEXT, ON_REQUEST)
LIKE_OF_QUERY = _control("like-of", TEXT, "", THIS_TEXT, ON_REQUEST)
FIRST_WORD = _open("other-first", TEXT, THIS_TEXT, ON_REQUEST)
SECOND_WORD = _open("other-second", TEXT, THIS_TEXT, ON_REQUEST)
WORDS_OF_FOCUS = _control("other-of", TEXT, "", THIS_TEXT, ON_REQUEST)
EXPLAINED = _control("explained", TEXT, "", THIS_TEXT, ON_REQUEST)  # whose neighbour was clicked
COMPARED_TEXTS = _control("texts", TEXT, "", THIS_TEXT, ON_REQUEST)

# Themes
THEME = _control("theme", TEXT, "", THIS_TEXT, ALWAYS)  # the name of the one that is open
THEME_PAGER = _pager("theme")
THEME_CHART_OPEN = _switch("open-theme-chart")

# Compare. Sides and themes are places in their lists, which kept_choices.py keeps true.
COMPARE_BY = _open("compare-by", TEXT, THIS_TEXT, ALWAYS)
COMPARE_VIEW = _open(
    "compare-view", one_of(("themes", "words", "sides", "map", "trend")), THIS_TEXT, ALWAYS
)
SIDES = FIRST_SIDE, SECOND_SIDE = _side("compare-first"), _side("compare-second")
SIDES_SHOW = _choice("compare-sides", "words", "themes", "company")
COMPANY_OF = _open("compare-company", TEXT, THIS_TEXT, ON_REQUEST)
MAPPED_WORD = _control("compare-mapped", TEXT, "", THIS_TEXT, NEVER)
TREND_OF = _open("trend-of", one_of(("themes", "words")), THIS_TEXT, ALWAYS)
TREND_THEMES = _open("trend-themes", NUMBERS, THIS_TEXT, ALWAYS)
TREND_WORDS = _open("trend-words", TEXT, THIS_TEXT, ON_REQUEST)
COMPARE_PICK = _control("compare-pick", NUMBERS, [], THIS_TEXT, NEVER)  # the number clicked
COMPARE_PICK_OF = _control("compare-pick-of", TEXT, "", THIS_TEXT, NEVER)
COMPARE_PAGER = _pager("compare")

# Learn
_LESSONS = ("vectors", "ppmi", "pca", "low-rank", "cosine", "lsa", "predicting", "embeddings")
_NUMBERS = range(1, len(_LESSONS) + 1)
LESSON = _choice("lesson", *_LESSONS, "methods", "worksheet", "glossary")
# It outlives a reload, but a plain link does not put it on the students' screens.
PROJECTOR = _control("projector", SWITCH, False, ALL_TEXTS, ON_REQUEST)
LESSON_ON_OWN_TEXT = _switch("lesson-own")
EXAMPLE = {n: _control(f"lesson{n}-example", NUMBER, 0, ALL_TEXTS, ALWAYS) for n in _NUMBERS}
GUESS = {n: _control(f"lesson{n}-guess", TEXT, "", ALL_TEXTS, NEVER) for n in _NUMBERS}
WALK_STEP = _control("lesson1-step", NUMBER, 1, ALL_TEXTS, ALWAYS)
WALK_WINDOW = _control("lesson1-window", NUMBER, 1, ALL_TEXTS, ALWAYS)
LEAST_COUNT = _open("lesson2-least", NUMBER, ALL_TEXTS, ALWAYS)
CLOUD_TURN = _control("lesson3-turn", NUMBER, 0, ALL_TEXTS, ALWAYS)
CLOUD_CENTRED = _switch("lesson3-centre", default=True)
LOW_RANK_AXES = _control("lesson4-k", NUMBER, 2, ALL_TEXTS, ALWAYS)
LOW_RANK_TABLE = _choice("lesson4-table", "rebuilt", "original", "error")
FIRST_ARROW = _open("lesson5-first", TEXT, THIS_TEXT, ON_REQUEST)
SECOND_ARROW = _open("lesson5-second", TEXT, THIS_TEXT, ON_REQUEST)
UNIT_ARROWS = _switch("lesson5-unit")
LSA_PART = _choice("lesson6-part", "synonyms", "meanings")
LSA_AXES = _open("lesson6-k", NUMBER, ALL_TEXTS, ALWAYS)
DIVIDED_WORD = _open("lesson6-word", TEXT, THIS_TEXT, ON_REQUEST)
PREDICTING_PART = _choice("lesson7-part", "memory", "word2vec")
PREDICTED_WORD = _open("lesson7-word", TEXT, THIS_TEXT, ON_REQUEST)
TRAINED = _control("trained", TEXT, "", THIS_TEXT, NEVER)  # as RESAMPLED, for Word2Vec
CONTEXT_PART = _choice("lesson8-part", "uses", "models")
CONTEXT_WORD = _open("lesson8-word", TEXT, THIS_TEXT, ON_REQUEST)
CONTEXT_SHARE = _open("lesson8-context", NUMBER, ALL_TEXTS, ALWAYS)  # in per cent
CLICKED_USE = _open("lesson8-use", NUMBER, THIS_TEXT, NEVER)  # until its document is opened
OPEN_SIDE = _control("lesson8-side", NUMBERS, [], THIS_TEXT, NEVER)  # a word's row, and 0 or 1
SIDE_PAGER = _pager("lesson8-side")
SHEET_TEXT = _open("lesson-sheet", TEXT, ALL_TEXTS, ON_REQUEST)
SHEET_WINDOW = _control("lesson-sheet-window", NUMBER, 1, ALL_TEXTS, ALWAYS)
SHEET_SOLVED = _switch("lesson-sheet-key")

# Export
EXPORT_TAB = _choice("tab-export", "share", "data", "python", travels=NEVER)
LINK_PAGE = _control("export-page", one_of(tuple(PAGES)), "map", ALL_TEXTS, NEVER)
REPORT_PASSAGES = _control("export-passages", SWITCH, False, ALL_TEXTS, NEVER)
LINK_WITH_TYPED = _control("export-typed", SWITCH, False, ALL_TEXTS, NEVER)

# These count documents from the first one shown, so another filter gives them another meaning.
BY_DOCUMENT_NUMBER = (
    FIRST_DOCUMENT,
    CLICKED_TOKEN,
    CELL_DOCUMENT,
    SELECTED_DOCUMENTS,
    LIKE_DOCUMENT,
)


def by_name(view: View) -> dict[str, object]:
    """The view as it is stored."""
    return {control.name: value for control, value in view.chosen().items()}


def view_from(values: Mapping[str, object]) -> View:
    """The reverse of `by_name`. Unknown names and values of the wrong kind are left out."""
    return View((CONTROLS[name], value) for name, value in values.items() if name in CONTROLS)
