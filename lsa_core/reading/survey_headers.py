"""The headers of two or three rows that Qualtrics and SurveyMonkey write."""

import re
from dataclasses import dataclass
from itertools import takewhile

from lsa_core.reading import cells
from lsa_core.reading.content import Row
from lsa_core.support.naming import fold

_QUALTRICS_IMPORT_ID = re.compile(r'\{\s*["\']ImportId["\']')
_QUALTRICS_TYPED = re.compile(r"_TEXT\b")  # ends the id of a box that respondents type in
_QUALTRICS_QUESTION = re.compile(r"Q(?:ID)?\d[\w.#]*", re.I)
_QUALTRICS_DATE = re.compile("(?:start|end|recorded)date")
_QUALTRICS_RECORD = re.compile(
    r"(?:start|end|recorded)date|status|ipaddress|progress|duration \(in seconds\)|finished"
    "|response(?:id|set)|recipient(?:lastname|firstname|email)|external(?:data)?reference"
    "|location(?:latitude|longitude|accuracy)|distributionchannel|userlanguage"
    r"|q_\w+|.*_(?:browser|version|operating system|resolution)"
)
_MONKEY_TYPED = re.compile(
    "open[- ]ended response|自由回答形式の回答|自由(?:回答|記述)式?|(?:открытый|развернутый) ответ"
    "|ответ в свободной форме"
)
_MONKEY_CHOSEN = re.compile("response|回答|ответ")
_MONKEY_ID = re.compile("respondent[ _]?id|回答者 ?id|(?:id|идентификатор) респондента")


@dataclass(frozen=True)
class SurveyHeader:
    names: Row  # the questions
    height: int  # in rows
    typed: frozenset[int]  # the columns that the tool marks as typed by respondents
    records: frozenset[int] = frozenset()  # the columns that the tool fills in by itself


def survey_header(rows: list[Row]) -> SurveyHeader | None:
    """The header, if these rows start with one. None of them is blank."""
    if len(rows) < 2:
        return None
    first, second, third = (*rows[:3], [])[:3]
    width = max(len(first), len(second))
    first, second, third = (row + [""] * (width - len(row)) for row in (first, second, third))
    if _has_import_ids(second):
        return _qualtrics(first, first, second, height=2)
    if _has_import_ids(third):
        return _qualtrics(first, second, third, height=3)
    if _spells_out_ids(first, second, third):
        return _qualtrics(first, second, first, height=2)
    if _is_monkey_subheader(first, second):
        return _survey_monkey(first, second)
    return None


def _has_import_ids(row: Row) -> bool:
    return any(map(_QUALTRICS_IMPORT_ID.match, row))


def _spells_out_ids(ids: Row, wording: Row, answers: Row) -> bool:
    """Whether the second row has words where dates belong, or questions where answers do."""
    dates = [n for n, name in enumerate(ids) if _QUALTRICS_DATE.fullmatch(fold(name))]
    questions = [n for n, name in enumerate(ids) if _QUALTRICS_QUESTION.fullmatch(name)]
    if wording == ids:
        return False
    worded_dates = sum(bool(wording[n]) and not _has_digit(wording[n]) for n in dates)
    if worded_dates and worded_dates + len(questions) > 1 and all(wording[n] for n in questions):
        return not any(answers) or any(not answers[n] or _has_digit(answers[n]) for n in dates)
    asked = sum(cells.asks(wording[n]) and not cells.asks(answers[n]) for n in questions)
    # One question under one id may as well be the first answer, unless it says "you".
    is_clear = asked > 1 or any(cells.is_question(wording[n]) for n in questions)
    return is_clear and 2 * asked >= len(questions) and all(wording[n] for n in questions)


def _has_digit(cell: str) -> bool:
    return any(map(str.isdigit, cell))


def _qualtrics(ids: Row, wording: Row, marks: Row, height: int) -> SurveyHeader:
    names = [
        question.removesuffix(" - Selected Choice").removesuffix(" - Text") or name
        for name, question in zip(ids, wording, strict=True)
    ]
    typed = (n for n, mark in enumerate(marks) if _QUALTRICS_TYPED.search(mark))
    records = (n for n, name in enumerate(ids) if _QUALTRICS_RECORD.fullmatch(fold(name)))
    return SurveyHeader(names, height, frozenset(typed), frozenset(records))


def _is_monkey_subheader(first: Row, second: Row) -> bool:
    """The second row says what kind of answer a column holds, and has no respondent's id."""
    marks = list(map(fold, second))
    if "open-ended response" in marks:
        return True
    has_mark = any(_MONKEY_TYPED.fullmatch(m) or _MONKEY_CHOSEN.fullmatch(m) for m in marks)
    continues = any(below and not above for above, below in zip(first, second, strict=True))
    if second[0] or not first[0]:
        return False
    return (has_mark or continues) if _MONKEY_ID.fullmatch(fold(first[0])) else has_mark


def _survey_monkey(questions: Row, parts: Row) -> SurveyHeader:
    """A question with several options stands only above the first of them."""
    names, typed, question = [], set(), ""
    for n, (above, part) in enumerate(zip(questions, parts, strict=True)):
        question = above or question
        if _MONKEY_TYPED.fullmatch(fold(part)):
            typed.add(n)
        if not part or n in typed or _MONKEY_CHOSEN.fullmatch(fold(part)):
            names.append(question if part else above)
        else:
            names.append(f"{question} - {part}" if question else part)
    records = takewhile(lambda n: not parts[n] and not cells.asks(questions[n]), range(len(parts)))
    return SurveyHeader(names, 2, frozenset(typed), frozenset(records))
