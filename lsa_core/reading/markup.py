"""Remove what a publisher or a format adds to a text. Every pattern runs in linear time."""

import re
from collections.abc import Sequence

import numpy as np

from lsa_core.support.messages import Message
from lsa_core.support.packed_columns import Positions
from lsa_core.support.ruby import remove_all_ruby, remove_clear_ruby

# How many lines from the start or end of a file each thing is looked for.
_GUTENBERG_REACH = 1_000
_LEGEND_REACH = 100
_COLOPHON_REACH = 200
_FRONT_MATTER_REACH = 50

_AOZORA_RULE = "-" * 10
_COLOPHON_STARTS = ("底本：", "底本:", "翻訳の底本：")
_GUTENBERG_START = re.compile(
    r"\*{3} ?START OF (?:THE|THIS) PROJECT GUTENBERG|\*END\*? ?THE SMALL PRINT", re.I
)
_GUTENBERG_END = re.compile(r"(?:\*{3} ?)?END OF (?:THE |THIS )?PROJECT GUTENBERG", re.I)
_GUTENBERG_CREDIT = re.compile(r"(?:Produced|E-?text prepared|Transcribed) (?:by|from) ")

_MARKDOWN_FENCE = re.compile(r" {0,3}(?:```|~~~)[^`]*+$")
_MARKDOWN_RULE = re.compile(r"[-=*_|: ]{3,}+$| {0,3}\[[^\[\]]++\]: ")
_MARKDOWN_UNDERLINE = re.compile(r"(?:={3,}+|-{3,}+) *+$")
_MARKDOWN_BLOCK = re.compile(r" *+(?:#{1,6}|[-*+]|\d{1,3}[.)]) ++")
_MARKDOWN_INLINE = re.compile(
    r"^(?:> ?)++|!\[[^\[\]]*+\]\([^()]*+\)|\[([^\[\]]*+)\]\([^()]*+\)|</?[A-Za-z][^<>]*+>"
    r"|\*{1,3}(?=\S)|(?<=\S)\*{1,3}|`++|~~"
)


def remove_publisher_markup(lines: list[str]) -> tuple[list[str], Positions, tuple[Message, ...]]:
    """The lines of the work itself, where each was, and a note for each kind of thing removed."""
    notes = []
    kept: Positions = np.arange(len(lines), dtype=np.int32)
    if (span := _gutenberg_body(lines)) is not None:
        lines, kept = lines[span], kept[span]
        notes.append(Message("Project Gutenberg's header and footer were removed."))
    if (body := _aozora_body(lines)) is not None:
        lines, kept = [remove_all_ruby(lines[n]) for n in body], kept[body]
        notes.append(Message("Aozora Bunko's ruby, notes, legend and colophon were removed."))
    else:
        plain = [remove_clear_ruby(line) for line in lines]
        if plain != lines:
            lines = plain
            notes.append(Message("Ruby and notes in Aozora Bunko's style were removed."))
    return lines, kept, tuple(notes)


def remove_markdown(lines: list[str]) -> tuple[list[str], list[int], dict[int, int]]:
    """The running text, where each of its lines was, and the level of those that are headings.

    A heading or list item starts a paragraph, and front matter and code blocks go.
    """
    has_front = lines[:1] == ["---"] and "---" in lines[1:_FRONT_MATTER_REACH] and ":" in lines[1]
    start = lines.index("---", 1) + 1 if has_front else 0
    plain: list[str] = []
    kept: list[int] = []
    headings: dict[int, int] = {}
    in_code = False
    for n, line in enumerate(lines[start:], start):
        if _MARKDOWN_FENCE.match(line):
            in_code = not in_code
        elif not in_code and _MARKDOWN_UNDERLINE.match(line):
            if kept[-1:] == [n - 1] and plain[-1] and not any(plain[-2:-1]):
                headings[len(plain) - 1] = 1 if line[0] == "=" else 2
        elif not in_code and not _MARKDOWN_RULE.match(line):
            block = _MARKDOWN_BLOCK.match(line)
            if block and plain and plain[-1]:
                plain.append("")
                kept.append(n)
            if block and "#" in block[0]:
                headings[len(plain)] = block[0].count("#")
            plain.append(_MARKDOWN_INLINE.sub(r"\1", line[block.end() if block else 0 :]))
            kept.append(n)
    return plain, kept, headings


def _gutenberg_body(lines: list[str]) -> slice | None:
    """The lines between the header, with any credit to transcribers, and the footer."""
    head = enumerate(lines[:_GUTENBERG_REACH])
    start = next((n + 1 for n, line in head if _GUTENBERG_START.match(line)), 0)
    tail = range(max(start, len(lines) - _GUTENBERG_REACH), len(lines))
    end = next((n for n in tail if _GUTENBERG_END.match(lines[n])), None)
    if not start and end is None:
        return None
    if start and lines[start - 1].count("***") == 1:  # a long title runs on to the next line
        start += any(line.rstrip().endswith("***") for line in lines[start : start + 1])
    body = lines[start:end]
    first = next((n for n, line in enumerate(body) if line.strip()), 0)
    if body and _GUTENBERG_CREDIT.match(body[first]):
        first = next((n for n in range(first, len(body)) if not body[n].strip()), first + 1)
    return slice(start + first, end)


def _aozora_body(lines: list[str]) -> list[int] | None:
    """The lines to keep: not the legend, which lies between two rules, nor the closing colophon."""
    rules = [n for n, line in enumerate(lines[:_LEGEND_REACH]) if line.startswith(_AOZORA_RULE)]
    has_legend = len(rules) > 1 and any("記号について" in s for s in lines[rules[0] : rules[1]])
    kept: Sequence[int] = range(len(lines))
    if has_legend:
        kept = [*kept[: rules[0]], *kept[rules[1] + 1 :]]
    tail = kept[-_COLOPHON_REACH:]
    end = next((n for n in tail if lines[n].startswith(_COLOPHON_STARTS)), len(lines))
    if has_legend or any("青空文庫" in lines[n] for n in tail if n >= end):
        return [n for n in kept if n < end]
    return None
