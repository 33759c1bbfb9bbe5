"""What the report says about the documents: their themes, and how groups of them differ."""

from html import escape
from math import ceil

import numpy as np

from lsa_app.report.parts import Section, note, text_table
from lsa_app.ui.safe_text import document_name, marked
from lsa_core.analysis import Analysis
from lsa_core.charts.bars import share_bars
from lsa_core.charts.comparisons import ARROWS, percent, trend_figure
from lsa_core.comparison import Comparison, Items
from lsa_core.grouping import Grouping, grouping
from lsa_core.groups import is_timeline
from lsa_core.stages.theme_definitions import ByWords, Theme
from lsa_core.support.messages import _, grouped
from lsa_core.theme_passages import typical_passages
from lsa_core.themes import Themes
from lsa_core.trends import MOST_PERIODS, along_column

_WORDS_A_GROUP, _LINES, _MOVERS = 10, 3, 15
_GROUPS_A_TABLE = 6  # more columns would not fit on paper
_ROOM_FOR_LABEL = 50  # pixels beyond the longest bar


def themes_section(themes: Themes, passages: bool) -> Section:
    table, total = themes.table, len(themes.stages.corpus)
    rows = [
        (name, " ".join(_rules(theme)) or words, int(size), percent(share))
        for theme, (name, words, size, share) in zip(
            themes.definitions, table.itertuples(index=False), strict=True
        )
    ]
    without = int((themes.main < 0).sum())
    rows.append((_("No theme"), "", without, percent(without / total)))
    html = text_table([_("Theme"), _("Words"), _("Documents"), _("Proportion")], rows)
    html += note(_("Shares are of {total:,} documents.", total=total))
    if passages:
        html += "".join(_quotes(themes, theme) for theme in range(len(themes)))
    lead = _("What the documents are about. A document can have several themes.")
    bars = share_bars(table)
    bars["layout"]["margin"] = {**bars["layout"]["margin"], "r": _ROOM_FOR_LABEL}
    return Section("themes", _("Themes"), lead, html, bars)


def _rules(theme: Theme) -> list[str]:
    """A theme's word lists in full, if it has nothing else."""
    lists = [part for part in theme.parts if isinstance(part, ByWords)]
    labels = (_("Has any of"), _("And all of"), _("But none of"))
    return [
        f"{label}: {', '.join(words)}."
        for part in (lists if len(lists) == len(theme.parts) else [])
        for label, words in zip(labels, (part.any_of, part.all_of, part.none_of), strict=True)
        if words
    ]


def _quotes(themes: Themes, theme: int) -> str:
    corpus = themes.stages.corpus
    items = "".join(
        f'<li>{marked(passage)} <span class="note">'
        f"{escape(document_name(corpus, passage.document))}</span></li>"
        for passage in typical_passages(themes, theme)
    )
    return f"<h3>{escape(themes.names[theme])}</h3><ul>{items}</ul>"


def comparison_sections(
    analysis: Analysis, column: str, themes: Themes | None, sides: Grouping | None
) -> list[Section]:
    """The groups of a column side by side, and a trend if they are dates or years.

    Without `sides`, a column with an order has its low end compared with its high end.
    """
    groups = grouping(analysis.corpus, column)
    groups.require_two()
    items = Items.themes(themes.names, themes.members) if themes else None
    html = _themes_by_group(Comparison.of(analysis.stages, groups, items)) if items else ""
    html += _words_by_group(Comparison.of(analysis.stages, groups))
    html += note(*map(str, groups.notes))
    if sides is None and groups.ordered:
        sides = groups.sides(*groups.usual_sides())
    if sides and len(groups.names) > 2:
        html += f"<h3>{escape(_('Two sides'))}: {escape(' / '.join(_group_names(sides)))}</h3>"
        html += _words_by_group(Comparison.of(analysis.stages, sides))
    lead = _(
        "Each figure is a share of a group's documents. Only differences beyond chance are marked "
        "▲ or ▼, or listed as words."
    )
    title = _("Compared by {column}", column=column)
    sections = [Section("compare", title, lead, html)]
    if is_timeline(groups) and groups.kind != "position":
        sections.append(_trend(analysis, grouping(analysis.corpus, column, MOST_PERIODS), items))
    return sections


def _themes_by_group(comparison: Comparison) -> str:
    names = _group_names(comparison.groups)

    def cell(theme: int, group: int) -> str:
        arrow = ARROWS[comparison.tests.direction[theme, group]]
        return (arrow + percent(comparison.shares[theme, group])).replace(" ", "\u00a0")

    def table(groups: list[int]) -> str:
        rows = (
            [name, *(cell(theme, group) for group in groups)]
            for theme, name in enumerate(comparison.items.names)
        )
        return text_table([_("Theme"), *(names[group] for group in groups)], rows)

    blocks = np.array_split(np.arange(len(names)), ceil(len(names) / _GROUPS_A_TABLE))
    return "".join(table(block.tolist()) for block in blocks)


def _words_by_group(comparison: Comparison) -> str:
    if not comparison.tests.direction.any():
        return note(_("No word sets a group apart beyond chance."))

    def entry(word: int, group: int) -> str:
        shares = _(
            "{share} against {other}",
            share=percent(comparison.shares[word, group]),
            other=percent(comparison.shares_elsewhere[word, group]),
        )
        return f"{comparison.items.names[word]} ({shares})"

    rows = (
        (name, " · ".join(entry(word, group) for word in words))
        for group, name in enumerate(_group_names(comparison.groups))
        if (words := comparison.telling(group)[:_WORDS_A_GROUP].tolist())
    )
    return text_table([_("Group"), _("Words")], rows)


def _group_names(groups: Grouping) -> list[str]:
    sizes = map(grouped, groups.sizes.tolist())
    return [
        f"{name} (n\u00a0=\u00a0{size})" for name, size in zip(groups.names, sizes, strict=True)
    ]


def _trend(analysis: Analysis, periods: Grouping, themes: Items | None) -> Section:
    """Lines for the themes, or else for words, and all that rises or falls."""
    kinds = [themes, None] if themes else [None]
    trends = [along_column(analysis.stages, periods, items) for items in kinds]
    rows = [
        (label, ", ".join(trend.items.names[item] for item in moving))
        for direction, label in ((1, _("Rising")), (-1, _("Falling")))
        for trend in trends
        if (moving := trend.moving(direction)[:_MOVERS].tolist())
    ]
    html = note(_("Nothing here rises or falls beyond chance."))
    if rows:
        html = text_table([_("Trend"), _("Themes and words")], rows)
    lead = _("Each band is a 95% interval: the fewer documents, the wider.")
    figure = trend_figure(trends[0], trends[0].leading(_LINES))
    return Section("trend", _("Trend"), lead, html, figure)
