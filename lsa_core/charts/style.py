"""What all charts share."""

import html
import re
import textwrap
from importlib.resources import files
from typing import Any

from lsa_core.support.messages import _, thousands_separator

Figure = dict[str, Any]

# Told apart with the common forms of colour blindness, on light and on dark.
COLOURS = (
    *("#0077bb", "#ee7733", "#009988", "#ee3377", "#33bbee", "#999933"),
    *("#aa4499", "#cc3311", "#6666dd", "#ddaa33", "#66aa55", "#997766"),
)
MAIN, HIGHLIGHT, GREY = COLOURS[0], "#f2a900", "#8d96a0"

MARGIN = 8  # pixels around a chart
_LONGEST_WORD, _TOOLTIP_WIDTH = 28, 40  # characters

_IMPORT_STATEMENT = re.compile(r'^import \{[^}]*\} from "[^"]+";$', re.MULTILINE)
_EXPORT_KEYWORD = re.compile(r"^export ", re.MULTILINE)


def literal(text: str) -> str:
    """Plotly reads tags and entities in all its text; this keeps a user's text as it is."""
    return html.escape(text, quote=False).replace("$", "&#36;").replace("%{", "&#37;{")


def shortened(text: str, length: int = _LONGEST_WORD) -> str:
    """At most `length` characters, of which the last is … if any were cut off."""
    return text if len(text) <= length else text[: length - 1] + "…"


def tooltip(text: str) -> str:
    """A user's text in short lines."""
    return "<br>".join(map(literal, textwrap.wrap(text, _TOOLTIP_WIDTH)))


def legend_beneath() -> dict[str, Any]:
    return {"orientation": "h", "yref": "container", "y": 0, "yanchor": "bottom"}


def margins(top: int = MARGIN, right: int = MARGIN) -> dict[str, int]:
    return {"l": MARGIN, "r": right, "t": top, "b": MARGIN}


def figure(traces: list[dict[str, Any]], height: int, **layout: Any) -> Figure:
    base = {"height": height, "margin": margins(), "showlegend": False, "dragmode": False}
    separators = {"separators": f".{thousands_separator()}"}  # of the numbers that Plotly writes
    return {"data": traces, "layout": base | separators | layout}


def axis(title: str = "", **options: Any) -> dict[str, Any]:
    return {"title": {"text": literal(title)}, "automargin": True, "fixedrange": True} | options


def word_axis(words: list[str], focus: str = "", **options: Any) -> dict[str, Any]:
    """Words at positions 0, 1, 2…, so that `2020` is no number and repeats stay apart."""
    ticks = [literal(shortened(word)) for word in words]
    marked = [f"<b>▸ {t}</b>" if word == focus else t for t, word in zip(ticks, words, strict=True)]
    ticking: dict[str, Any] = {"tickvals": list(range(len(words))), "ticktext": marked}
    return axis(**ticking, showgrid=False, zeroline=False, **options)


def drawing_script() -> str:
    """JavaScript that defines `drawChart` and `removeChart`, to be inlined in a page.

    The files in script/ are ES modules, so that readers and the linter see what each one uses.
    Inlined code cannot import files, so they are joined here, without `import` and `export`.
    Their top-level names must therefore differ, and an import cannot rename (`as`).
    """
    folder = files(__package__) / "script"
    names = sorted(file.name for file in folder.iterdir() if file.name.endswith(".js"))
    joined = "\n".join((folder / name).read_text("utf-8") for name in names)
    return _EXPORT_KEYWORD.sub("", _IMPORT_STATEMENT.sub("", joined))


def chart_styles() -> str:
    return (files(__package__) / "chart.css").read_text("utf-8")


def toolbar_words() -> dict[str, str]:
    """The translated labels, of the toolbar and the keys, that `drawChart` needs."""
    return {
        "zoomIn": _("Zoom in"),
        "zoomOut": _("Zoom out"),
        "reset": _("Reset view"),
        "lasso": _("Lasso"),
        "download": _("Save as a picture for a slide (16:9)"),
        "labelled": _("Labelled: {shown} of {total}", shown="{shown}", total="{total}"),
        "keysMove": _("Arrow keys, Page Up, Page Down: move"),
        "keysPick": _("Enter: choose"),
        "keysSelect": _("Space: add to the selection"),
        "keysZoom": _("+ and −: zoom"),
        "keysPan": _("Shift and arrows: shift the view"),
        "keysTurn": _("Shift and arrows: turn"),
        "selected": _("In the selection"),
        "shown": _("Shown. Enter hides it."),
        "hidden": _("Hidden. Enter shows it."),
    }
