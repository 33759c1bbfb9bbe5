"""The report's frame: everything it needs is inside it, and it may fetch nothing."""

import json
from html import escape
from importlib.resources import files
from string import Template

from lsa_app.report.findings import comparison_sections, themes_section
from lsa_app.report.methods import methods_section, settings_section
from lsa_app.report.parts import Section, note
from lsa_app.report.word_sections import word_sections
from lsa_core.analysis import Analysis
from lsa_core.charts.plotly_script import plotly_script
from lsa_core.charts.style import chart_styles, drawing_script, shortened, toolbar_words
from lsa_core.clusters import Clusters, find_clusters
from lsa_core.grouping import Grouping
from lsa_core.groups import usual_column
from lsa_core.layout import WordMap, word_map
from lsa_core.space import Space
from lsa_core.stages.query import counted_as
from lsa_core.support.messages import _, grouped
from lsa_core.theme_choice import ThemeChoice
from lsa_core.themes import Themes

_LONGEST_TITLE = 200  # characters


def html_report(
    space: Space,
    shown: WordMap | None = None,
    clusters: Clusters | None = None,
    *,
    focus: str = "",
    title: str = "",
    language: str = "en",
    themes: Themes | None = None,
    compare: str | None = None,
    sides: Grouping | None = None,
    passages: bool = False,
    remark: str = "",
) -> str:
    """`focus` is a word in any of its forms. `language` names the one that this thread speaks.

    `themes` and `compare`, a column's name, are automatic unless given. `sides` are two sets of
    that column's groups, from `Grouping.sides`. Only with `passages` does the report quote the
    documents. `remark` stands beneath the title.
    """
    parts = report_parts(
        space,
        shown,
        clusters,
        focus=focus,
        title=title,
        language=language,
        themes=themes,
        compare=compare,
        sides=sides,
        passages=passages,
        remark=remark,
    )
    return b"".join(parts).decode()


def report_parts(
    space: Space,
    shown: WordMap | None,
    clusters: Clusters | None,
    *,
    focus: str,
    title: str,
    language: str,
    themes: Themes | None,
    compare: str | None,
    sides: Grouping | None,
    passages: bool,
    remark: str,
) -> tuple[bytes, bytes, bytes]:
    """`html_report` in UTF-8. The middle part is Plotly's script, which all reports share."""
    focus = focus and counted_as(space.vocabulary, focus)
    shown = shown or word_map(space)
    analysis, corpus = Analysis(space.stages), space.stages.corpus
    if themes is None:
        themes = ThemeChoice().themes_if_any(analysis, analysis)
    compare = usual_column(corpus) if compare is None else compare
    comparisons = comparison_sections(analysis, compare, themes, sides) if compare else []
    parts = [
        *([themes_section(themes, passages)] if themes else []),
        *comparisons,
        *word_sections(space, shown, clusters or find_clusters(space, shown), focus),
        methods_section(space, shown, themes, bool(comparisons)),
        settings_section(analysis),
    ]
    facts = [
        (_("Documents"), grouped(len(corpus))),
        (_("Words in the vocabulary"), grouped(len(space.vocabulary))),
        (_("Kept tokens"), grouped(len(space.vocabulary.sequence.tokens))),
        (_("Dimensions"), grouped(space.dimensions)),
        (_("Space"), space.kind.upper()),
    ]
    data = {"words": toolbar_words(), "figures": {p.key: p.figure for p in parts if p.figure}}
    own = files(__package__)
    before, after = map(Template, (own / "page.html").read_text("utf-8").split("$plotly"))
    head = before.substitute(
        language=escape(language),
        kind=escape(_("LSA Lab report")),
        title=escape(shortened(title or corpus.name or _("Your text"), _LONGEST_TITLE)),
        remark=note(remark) if remark else "",
        facts="".join(f"<div><dt>{escape(k)}</dt><dd>{v}</dd></div>" for k, v in facts),
        contents="".join(f'<a href="#{part.key}">{escape(part.title)}</a>' for part in parts),
        sections="\n".join(map(_section, parts)),
        no_script=escape(_("The charts need JavaScript. The tables work without it.")),
        styles=(own / "page.css").read_text("utf-8") + chart_styles(),
        # With every `<` escaped, no text can close the script element.
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )
    tail = after.substitute(script=drawing_script() + (own / "page.js").read_text("utf-8"))
    return head.encode(errors="replace"), plotly_script(), tail.encode()


def _section(part: Section) -> str:
    chart = f'<div data-figure="{part.key}"></div>' if part.figure else ""
    head = f"<h2>{escape(part.title)}</h2><p>{escape(part.lead)}</p>"
    return f'<section id="{part.key}">{head}{chart}{part.html}</section>'
