"""Find the chapter headings of plain text, where only their wording and place mark them."""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate, islice, pairwise

from lsa_core.reading.paragraphs import has_stop, runs_on

_LONGEST_HEADING = 100  # characters
_LONGEST_TITLE = 60  # on the line below the number
_SENTENCE_SHARE = 0.3  # of the lines end a sentence, if the text is no list of titles
_SHORTEST_NUMBERED = 1_000  # characters a chapter, on average, if only 1, 2, 3 mark them

_ROMAN = "(?-i:(?=[IVXLC])C{0,3}(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3}))"
_KANJI_DIGITS = "〇一二三四五六七八九"
_SPELLED = (
    r"(?:the )?(?:(?:twenty|thirty|forty|fifty|двадцать|тридцать)[- ])?"
    r"(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w{3,5}teen|twenty|thirty"
    r"|forty|fifty|first|second|third|\w{3,9}th|last|premier|première"
    r"|(?:перв|втор|трет|четв[её]рт|пят|шест|седьм|восьм|девят|десят|\w{2,9}дцат|последн)"
    r"(?:ая|ья|ия|яя|ое|ье|ый|ой|ий))"
)
_PARTS = "volume|book|part|act|том|книга|часть|действие|частина|teil|buch|livre|partie|parte|libro"
_CHAPTERS = (
    "chapter|canto|stave|letter|scene|глава|песнь|явление|розділ|kapitel|chapitre|cap[ií]tulo"
    "|capitolo|hoofdstuk|rozdział|bölüm"
)
_TITLE = r"(?:[.:]?\Z|(?:[.:]| ?[-–—]{1,2})?\s++(?P<title>.+)|\.?[-–—]{1,2}.+)"
_WORDED = re.compile(
    rf"(?i)(?P<kind>{_PARTS}|{_CHAPTERS})\s++(?P<number>\d{{1,3}}|{_ROMAN}|{_SPELLED}){_TITLE}"
)
_COUNTED = re.compile(
    rf"第(?P<number>[\d{_KANJI_DIGITS}十百零]{{1,6}})(?P<kind>[部編篇巻卷幕章回話夜節节])"
    r"(?:\Z|[\s:：]++(?P<title>[^。]+)\Z)"
)
_THIRDS = re.compile(r"(?P<number>[上中下])(?:\Z|\s[^。]{1,30}\Z)")
_BARE = re.compile(
    rf"(?:(?P<roman>{_ROMAN})|(?P<kanji>[{_KANJI_DIGITS}十百]{{1,5}})|(?P<digits>\d{{1,3}}))\.?\Z"
    rf"|(?P<titled>{_ROMAN})\.\s++(?-i:[^a-zа-я]{{3,}})\Z"
)
_UNNUMBERED = re.compile(
    r"(?i)(?:prologue|epilogue|preface|foreword|afterword|introduction|conclusion|пролог|эпилог"
    r"|посвящение|предисловие|послесловие|примечания|序章?|終章|プロローグ|エピローグ|あとがき)\.?\Z"
)
# A quick first test, which spares most lines the others: a short line, or a telling start.
_MAY_BE_HEADING = re.compile(
    r"\s*+(?:\S{1,13}+\s*+\Z|[第上中下]|[IVXLCХІ]++\.|(?:[A-ZА-Я]\w{2,9}+|chapter|глава)\s)"
)
# The kinds of heading, from the largest division to the smallest.
_RANKS = (
    *_PARTS.split("|"),
    *"巻卷部編篇幕",
    "thirds",
    "chapter",
    *"章回話夜節节",
    *("titled", "roman", "kanji", "digits"),
)
_BARE_KINDS = ("roman", "kanji", "digits", "titled")
_SENTENCE_SIGN = re.compile(r"[.,，、;:—」]\Z|\w{4}\. |。")
_LATIN = str.maketrans("ХІ", "XI")  # Russian books often type a numeral with Cyrillic letters
_ROMAN_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}


@dataclass(frozen=True)
class Heading:
    line: int
    level: int  # lower for a larger division
    name: str
    title_line: int | None = None  # where the name goes on below the number


@dataclass(frozen=True)
class _Candidate:
    line: int
    kind: str  # one of _RANKS, or "" for a prologue and the like
    number: str
    has_title: bool


def find_headings(lines: list[str]) -> list[Heading]:
    """Nothing, unless at least two numbered headings divide most of a text of sentences."""
    found = [
        candidate
        for n, line in enumerate(lines)
        if _MAY_BE_HEADING.match(line)
        and len(text := line.strip()) <= _LONGEST_HEADING
        and (candidate := _candidate(n, text))
    ]
    if len(found) < 2:
        return []
    if runs_on(lines):
        found = [c for c in found if not c.line or _ends_passage(lines[c.line - 1].strip())]
    elif sum(has_stop(s.rstrip()) for s in lines) < _SENTENCE_SHARE * sum(map(bool, lines)):
        return []
    found = _in_series(_outside_contents(found, lines), lines)
    numbered = [candidate for candidate in found if candidate.kind]
    if not numbered:
        return []
    untitled = [c.line for c in numbered if not c.has_title]
    taken = {candidate.line for candidate in found}
    titles = {n: at for n in untitled if (at := _title_below(lines, n)) and at not in taken}
    if 2 * len(titles) <= len(untitled):  # only some chapters happen to open with a short line
        titles = {}
    top = min(_RANKS.index(candidate.kind) for candidate in numbered)
    return [
        Heading(
            c.line,
            _RANKS.index(c.kind) if c.kind else top,
            f"{lines[c.line]} {lines[titles[c.line]]}" if c.line in titles else lines[c.line],
            titles.get(c.line),
        )
        for c in found
    ]


def _candidate(n: int, text: str) -> _Candidate | None:
    if found := _WORDED.match(text) or _COUNTED.match(text):
        kind, title = found["kind"].lower(), found["title"] or ""
        if title[:1].islower():  # "Chapter 3 describes the method"
            return None
        return _Candidate(n, kind if kind in _RANKS else "chapter", found["number"], bool(title))
    if found := _THIRDS.match(text):
        return _Candidate(n, "thirds", found["number"], len(text) > 1)
    if (found := _BARE.match(text.translate(_LATIN))) and (bare := found.lastgroup):
        return _Candidate(n, bare, found[bare], bare == "titled")
    return _Candidate(n, "", text, True) if _UNNUMBERED.match(text) else None


def _ends_passage(line: str) -> bool:
    return not line or has_stop(line) or _candidate(0, line[:_LONGEST_HEADING]) is not None


def _outside_contents(found: list[_Candidate], lines: list[str]) -> list[_Candidate]:
    """Of headings with no text between them, only the last can open a chapter, with its parents.

    It does if it is the first of its kind there, or repeats the first: the contents are over.
    """
    kept: list[_Candidate] = []
    run: list[_Candidate] = []
    for candidate, end in zip(found, [*(c.line for c in found[1:]), len(lines)], strict=False):
        run.append(candidate)
        body = [text for line in lines[candidate.line + 1 : end] if (text := line.strip())]
        if len(body) <= 1 and all(map(_is_title, body)):
            continue
        first = next(other for other in run if other.kind == candidate.kind)
        if first.number.lower() == candidate.number.lower():
            real = [run.pop()]
            while run and run[-1].kind and real[-1].kind:
                if _RANKS.index(run[-1].kind) >= _RANKS.index(real[-1].kind):
                    break
                real.append(run.pop())
            kept += reversed(real)
        run = []
    return kept


def _in_series(found: list[_Candidate], lines: list[str]) -> list[_Candidate]:
    """Those whose kind has several numbers and starts early, as the numbers of end notes do not."""
    offsets = [0, *accumulate(map(len, lines))]
    series = defaultdict(list)
    for candidate in found:
        series[candidate.kind].append(candidate)

    def divides_the_text(kind: str) -> bool:
        numbers = [candidate.number for candidate in series[kind]]
        start = offsets[series[kind][0].line]
        if len(set(numbers)) < 2 or 2 * start > offsets[-1]:
            return False
        if kind == "digits" and offsets[-1] - start < _SHORTEST_NUMBERED * len(numbers):
            return False
        if kind not in _BARE_KINDS:
            return True
        steps = [after == before + 1 for before, after in pairwise(map(_value, numbers))]
        return 2 * sum(steps) >= len(steps)  # a bare number is a heading only in a count

    kinds = {"", *filter(divides_the_text, series)}
    return [candidate for candidate in found if candidate.kind in kinds]


def _value(number: str) -> int:
    if number.isdecimal():
        return int(number)
    if number[0] in _ROMAN_VALUES:
        values = [_ROMAN_VALUES[letter] for letter in number]
        return sum(-a if a < b else a for a, b in pairwise([*values, 0]))
    total = digits = 0
    for sign in number:
        if sign in _KANJI_DIGITS:
            digits = 10 * digits + _KANJI_DIGITS.index(sign)
        else:
            total, digits = total + (digits or 1) * (10 if sign == "十" else 100), 0
    return total + digits


def _is_title(text: str) -> bool:
    if len(text) > _LONGEST_TITLE or not text[0].isalnum() or text[0].islower():
        return False
    return text.isupper() or not _SENTENCE_SIGN.search(text)


def _title_below(lines: list[str], n: int) -> int | None:
    """The next filled line, if it is short and stands apart from the text after it."""
    below = (at for at in range(n + 1, len(lines) - 1) if lines[at].strip())
    for at in islice(below, 1):
        after = lines[at + 1].strip()
        if _is_title(lines[at].strip()) and (not after or len(after) > _LONGEST_HEADING):
            return at
    return None
