"""Remove what a publisher or a format adds to a text. Every pattern runs in linear time."""

import re

from lsa_core.support.messages import Message
from lsa_core.support.ruby import remove_all_ruby, remove_clear_ruby

_GUTENBERG_START = re.compile(
    r"\*{3} ?START OF (?:THE|THIS) PROJECT GUTENBERG|\*END\*? ?THE SMALL PRINT", re.I
)
_GUTENBERG_END = re.compile(r"(?:\*{3} ?)?END OF (?:THE |THIS )?PROJECT GUTENBERG", re.I)
_GUTENBERG_CREDIT = re.compile(r"(?:Produced|E-?text prepared|Transcribed) (?:by|from) ")

_MARKDOWN_FENCE = re.compile(r" {0,3}(?:```|~~~)[^`]*+$")
_MARKDOWN_RULE = re.compile(r"[-=*_|: ]{3,}+$| {0,3}\[[^\[\]]++\]: ")
_MARKDOWN_BLOCK = re.compile(r" *+(?:#{1,6}|[-*+]|\d{1,3}[.)]) ++")
_MARKDOWN_INLINE = re.compile(
    r"^(?:> ?)++|!\[[^\[\]]*+\]\([^()]*+\)|\[([^\[\]]*+)\]\([^()]*+\)|</?[A-Za-z][^<>]*+>"
    r"|\*{1,3}(?=\S)|(?<=\S)\*{1,3}|`++|~~"
)


def remove_publisher_markup(lines: list[str]) -> tuple[list[str], list[Message]]:
    """The lines of the work itself, and a note for each kind of thing removed."""
    notes = []
    if (body := _gutenberg_body(lines)) is not None:
        lines = body
        notes.append(Message("Project Gutenberg's header and footer were removed."))
    if (body := _aozora_body(lines)) is not None:
        lines = [remove_all_ruby(line) for line in body]
        notes.append(Message("Aozora Bunko's ruby, notes, legend and colophon were removed."))
    else:
        plain = [remove_clear_ruby(line) for line in lines]
        if plain != lines:
            lines = plain
            notes.append(Message("Ruby and notes in Aozora Bunko's style were removed."))
    return lines, notes


def remove_markdown(lines: list[str]) -> list[str]:
    """The running text. A heading or list item starts a paragraph, and code blocks go."""
    if lines[:1] == ["---"] and "---" in lines[1:50] and ":" in lines[1]:
        lines = lines[lines.index("---", 1) + 1 :]
    plain: list[str] = []
    in_code = False
    for line in lines:
        if _MARKDOWN_FENCE.match(line):
            in_code = not in_code
        elif not in_code and not _MARKDOWN_RULE.match(line):
            block = _MARKDOWN_BLOCK.match(line)
            if block and plain and plain[-1]:
                plain.append("")
            plain.append(_MARKDOWN_INLINE.sub(r"\1", line[block.end() if block else 0 :]))
    return plain


def _gutenberg_body(lines: list[str]) -> list[str] | None:
    start = next((n + 1 for n, s in enumerate(lines[:1_000]) if _GUTENBERG_START.match(s)), 0)
    tail = range(max(start, len(lines) - 1_000), len(lines))
    end = next((n for n in tail if _GUTENBERG_END.match(lines[n])), None)
    if not start and end is None:
        return None
    if start and lines[start - 1].count("***") == 1:  # a long title runs on to the next line
        start += any(line.rstrip().endswith("***") for line in lines[start : start + 1])
    body = lines[start:end]
    first = next((n for n, line in enumerate(body) if line.strip()), 0)
    if body and _GUTENBERG_CREDIT.match(body[first]):
        first = next((n for n in range(first, len(body)) if not body[n].strip()), first + 1)
    return body[first:]


def _aozora_body(lines: list[str]) -> list[str] | None:
    """The lines without the legend, which lies between two rules, and the closing colophon."""
    rules = [n for n, line in enumerate(lines[:100]) if line.startswith("-" * 10)]
    has_legend = len(rules) > 1 and any("記号について" in s for s in lines[rules[0] : rules[1]])
    if has_legend:
        lines = lines[: rules[0]] + lines[rules[1] + 1 :]
    tail = range(max(len(lines) - 200, 0), len(lines))
    end = next((n for n in tail if lines[n].startswith(("底本：", "底本:", "翻訳の底本："))), None)
    if has_legend or (end is not None and any("青空文庫" in line for line in lines[end:])):
        return lines[:end]
    return None
