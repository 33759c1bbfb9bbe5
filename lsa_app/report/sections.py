"""What the report says. Every cell and sentence is escaped here."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Any, NamedTuple

import pandas as pd

from lsa_app.i18n.names import SETTINGS, VALUES, language_name
from lsa_app.ui.safe_text import html_table
from lsa_core import InputError, tables
from lsa_core.analysis import Analysis
from lsa_core.charts.bars import numbered_bars
from lsa_core.charts.heatmaps import heatmap
from lsa_core.charts.maps import map_figure
from lsa_core.charts.style import Figure
from lsa_core.clusters import Clusters
from lsa_core.layout import WordMap
from lsa_core.settings import JAPANESE_ONLY
from lsa_core.space import Space, too_rare_notices
from lsa_core.stages.vocabulary import Vocabulary
from lsa_core.support.messages import _, formatted
from lsa_core.tokenizing.stop_words import built_in_stop_words

_WORDS, _FOLDED_WORDS = 15, 1_000  # of the vocabulary
_TABLE_WORDS = 20
_AXES = 10
_SIMILAR, _NEIGHBOURS = 8, 6  # words, and the neighbours of each
_LISTED = 30  # a longer stop list is folded away


class Section(NamedTuple):
    key: str
    title: str
    lead: str
    html: str
    figure: Figure | None = None


def sections(space: Space, shown: WordMap, clusters: Clusters, focus: str) -> list[Section]:
    analysis = Analysis(space.stages)
    placed = focus if space.has_vector(focus) else ""
    return [
        _map(space, shown, clusters, placed),
        _similar(space, shown, placed),
        _vocabulary(analysis),
        *_matrices(analysis, focus),
        _axes(space),
        _settings(analysis),
    ]


def _map(space: Space, shown: WordMap, clusters: Clusters, focus: str) -> Section:
    notes = [_words_shown(space.vocabulary, len(shown.rows)), *map(str, space.notices)]
    if shown.layout == "tsne":
        notes.append(
            _("With t-SNE only nearness means something; directions and wide gaps do not.")
        )
    table = tables.map_table(space, shown, clusters)
    head = [_("Word"), _("Count"), _("Cluster"), *table.columns[3:]]
    return Section(
        "map",
        _("Map"),
        _("Words that are used alike lie close together. Zoom in for more labels."),
        _note(*notes) + _folded(_("The data as a table"), _table(head, table.to_numpy())),
        map_figure(space, shown, clusters, focus, height=640),
    )


def _similar(space: Space, shown: WordMap, focus: str) -> Section:
    words = dict.fromkeys(filter(None, [focus, *space.vocabulary.names(shown.rows[:_SIMILAR])]))
    rows = (
        (
            word,
            " · ".join(f"{w} {s:.2f}" for w, s in space.neighbours(word, _NEIGHBOURS).to_numpy()),
        )
        for word in words
    )
    return Section(
        "similar",
        _("Similar words"),
        _("The nearest words to the most telling ones, with their cosines in all dimensions."),
        _table([_("Word"), _("Similar words")], rows)
        + "".join(_note(str(notice)) for notice in too_rare_notices(space.vocabulary)),
    )


def _vocabulary(analysis: Analysis) -> Section:
    head = [_("Word"), _("Count"), _("Documents")]
    rows = tables.vocabulary_table(analysis).head(_FOLDED_WORDS).to_numpy()
    html = _table(head, rows[:_WORDS])
    if len(rows) > _WORDS:
        rest = _table(head, rows[_WORDS:]) + _note(
            _words_shown(analysis.stages.vocabulary, len(rows))
        )
        html += _folded(_("More words"), rest)
    return Section("vocabulary", _("Vocabulary"), _("The most frequent word comes first."), html)


def _matrices(analysis: Analysis, focus: str) -> list[Section]:
    """Word × word where the text has such a space, and else word × document."""
    rows = tables.frequent_rows(analysis, _TABLE_WORDS)
    shown = _words_shown(analysis.stages.vocabulary, len(rows))
    try:
        analysis.stages.ppmi.require_content()
    except InputError as error:
        table = tables.document_table(analysis, rows, _TABLE_WORDS, weighted=False)
        documents = _(
            "Documents shown: {shown:,} of {total:,}.",
            shown=table.shape[1],
            total=len(analysis.corpus),
        )
        lead = _("Each cell counts how often a word occurs in a document.")
        html = _matrix(table) + _note(shown, documents, str(error))
        return [Section("counts", _("Word × document"), lead, html, heatmap(table, focus))]
    if len(rows) >= tables.REORDERED_FROM_WORDS:
        rows = tables.related_rows(analysis, rows)
    counts, ppmi = (tables.pair_table(analysis, name, rows) for name in ("cooccurrence", "ppmi"))
    return [
        Section(
            "counts",
            _("Co-occurrence"),
            _("Each cell counts how often two words stand near each other."),
            _matrix(counts) + _note(shown),
        ),
        Section(
            "ppmi",
            _("PPMI"),
            _("The stronger the colour, the more two words meet beyond chance."),
            _note(shown) + _folded(_("The data as a table"), _matrix(ppmi)),
            heatmap(ppmi, focus),
        ),
    ]


def _axes(space: Space) -> Section:
    table = tables.axes_table(space, _AXES)
    table["share"] = table["share"].map("{:.1%}".format)
    head = [_("Axis"), _("Singular value"), _("Share"), _("Negative end"), _("Positive end")]
    shares = [f"{share:.1%}" for share in space.shares]
    count = _("Axes listed: {shown} of {total}.", shown=len(table), total=space.dimensions)
    return Section(
        "axes",
        _("Axes"),
        _("The SVD sums the table up in a few axes. A taller bar holds more of the table."),
        _table(head, table.to_numpy()) + _note(count),
        numbered_bars(space.singular_values.tolist(), shares, _("Axis"), _("Singular value")),
    )


def _settings(analysis: Analysis) -> Section:
    chosen = analysis.requested.chosen()
    rows = (
        (
            str(SETTINGS[name]),
            _setting(name, value, analysis.stages.tokens.language),
            "" if name in chosen else _("automatic"),
        )
        for name, value in analysis.settings.chosen().items()
        if analysis.stages.tokens.stream.japanese or name not in JAPANESE_ONLY
    )
    html = _table([_("Setting"), _("Value"), ""], rows)
    if len(stop_words := analysis.stages.words.filter.stop_words) > _LISTED:
        html += _folded(_("Stop words"), _note(", ".join(stop_words)))
    return Section(
        "settings",
        _("Settings"),
        _("The same text with these settings gives the same results."),
        html + _note(*map(str, [*analysis.notices, *analysis.corpus.notes])),
    )


def _setting(name: str, value: Any, language: str) -> str:
    if name == "language":
        return language_name(language)
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    if not isinstance(value, tuple):
        return str(VALUES.get(value, value))
    if value and value == built_in_stop_words(language):
        return _("Built-in list")
    if name == "stop_words" and len(value) > _LISTED:
        return _("Another list ({count:,})", count=len(value))
    if name == "parts_of_speech":
        value = [str(VALUES[part]) for part in value]
    return ", ".join(map(" → ".join, value) if name == "merge" else value) or _("None")


def _words_shown(vocabulary: Vocabulary, shown: int) -> str:
    return _("Words shown: {shown:,} of {total:,}.", shown=shown, total=len(vocabulary))


def _table(head: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    def cell(value: object) -> str:
        style = ".3f" if isinstance(value, float) else "," if isinstance(value, int) else ""
        return escape(formatted(value, style))

    return html_table(head, ([*map(cell, row)] for row in rows))


def _matrix(table: pd.DataFrame) -> str:
    style = ",.2f" if (table.to_numpy() % 1).any() else ",.0f"
    rows = (
        [word, *(formatted(value, style) if value else "·" for value in values)]
        for word, *values in table.itertuples()
    )
    return f'<div class="matrix">{_table(["", *map(str, table.columns)], rows)}</div>'


def _note(*sentences: str) -> str:
    return f'<p class="note">{escape(" ".join(sentences))}</p>'


def _folded(title: str, html: str) -> str:
    return f"<details><summary>{escape(title)}</summary>{html}</details>"
