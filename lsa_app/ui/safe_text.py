"""Users' text in Markdown and HTML, where it must stay text."""

import re
from collections.abc import Iterable, Sequence
from html import escape

from lsa_core import Corpus
from lsa_core.charts.style import shortened
from lsa_core.passages import Passage
from lsa_core.support.messages import Message, _

_LONGEST_IN_TAG = 30  # characters of a label or a group


def code(text: str) -> str:
    """A Markdown code span. Backslashes would not stop links, emoji and icons; this does."""
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {' '.join(text.split())} {fence}"


def markdown(message: Message) -> str:
    return message.render(code)


def word_button(word: str, focus: str = "") -> str:
    """HTML for `components.clickable`."""
    style = "lsa-word lsa-focus" if word == focus else "lsa-word"
    return f'<button class="{style}" data-word="{escape(word)}">{escape(word)}</button>'


def html_table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """`head` is text; the cells are HTML."""
    titles = "".join(f"<th>{escape(title)}</th>" for title in head)
    body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    return f'<div class="lsa-table"><table><tr>{titles}</tr>{body}</table></div>'


def document_name(corpus: Corpus, document: int) -> str:
    """A document's row in its file, with its group and label. This is text, not HTML."""
    extras = dict.fromkeys(column[document] for column in (corpus.groups, corpus.labels) if column)
    names = [shortened(extra, _LONGEST_IN_TAG) for extra in extras if extra]
    return " · ".join([_("Row {number}", number=corpus.rows[document]), *names])


def document_button(corpus: Corpus, document: int, number: int) -> str:
    """HTML for `document_viewer.openable`, where `number` is the passage's place in its list."""
    row, *names = document_name(corpus, document).split(" · ", 1)
    details = "".join(f"<span> · {escape(name)}</span>" for name in names)
    return (
        f'<button class="lsa-tag lsa-open" data-passage="{number}" aria-haspopup="dialog" '
        f'title="{escape(_("Open the whole document"))}">'
        f"{escape(row)}{details}</button>"
    )


def marked(passage: Passage, reveal: int | None = None) -> str:
    """The mark that starts at `reveal` is outlined, and `components.clickable` scrolls to it."""
    parts, done = [], 0
    for start, end, which in passage.marks:
        word = escape(passage.text[max(start, done) : end])
        mark = f'<mark class="lsa-{which}"{" data-reveal" * (start == reveal)}>{word}</mark>'
        parts += [escape(passage.text[done:start]), mark]
        done = max(done, end)
    return "".join(parts) + escape(passage.text[done:])


def passage_item(
    corpus: Corpus, passage: Passage, number: int, before: str = "", after: str = ""
) -> str:
    """A list item that opens its document wherever it is clicked. `before` and `after` are HTML."""
    button = document_button(corpus, passage.document, number)
    return f'<li class="lsa-opens">{before}{marked(passage)} {button}{after}</li>'


def passage_list(corpus: Corpus, passages: Iterable[Passage]) -> str:
    items = (passage_item(corpus, passage, number) for number, passage in enumerate(passages))
    return f'<ul class="lsa-passages">{"".join(items)}</ul>'
