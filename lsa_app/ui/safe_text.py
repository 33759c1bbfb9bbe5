"""Users' text in Markdown and HTML, where it must stay text."""

import re
from collections.abc import Iterable, Sequence
from html import escape

from lsa_core import Corpus
from lsa_core.passages import Passage
from lsa_core.support.messages import Message, _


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


def document_tag(corpus: Corpus, document: int) -> str:
    """A document's number from 1, with its label and group."""
    extras = (column[document][:60] for column in (corpus.labels, corpus.groups) if column)
    text = " · ".join(filter(None, [_("No. {number}", number=document + 1), *extras]))
    return f'<span class="lsa-tag">{escape(text)}</span>'


def marked(passage: Passage) -> str:
    parts, done = [], 0
    for start, end, which in passage.marks:
        word = escape(passage.text[max(start, done) : end])
        parts += [escape(passage.text[done:start]), f'<mark class="lsa-{which}">{word}</mark>']
        done = max(done, end)
    return "".join(parts) + escape(passage.text[done:])


def passage_list(corpus: Corpus, passages: Iterable[Passage]) -> str:
    items = (f"<li>{marked(p)} {document_tag(corpus, p.document)}</li>" for p in passages)
    return f'<ul class="lsa-passages">{"".join(items)}</ul>'
