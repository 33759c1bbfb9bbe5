"""What pymorphy3's dictionary says about a Russian word, without its context."""

from collections.abc import Sequence
from functools import cache, partial
from operator import attrgetter
from typing import NamedTuple

from lsa_core.support.dictionaries import Dictionary
from lsa_core.support.limits import MB
from lsa_core.tokenizing.russian_files import Form, RussianFiles

# The tags are OpenCorpora's.
_NAMES = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"})
_UNINFLECTED = frozenset({"ADVB", "PRED", "PREP", "CONJ", "PRCL", "INTJ"})
_PARTICIPLES = frozenset({"PRTF", "PRTS"})
# Archaic, colloquial or misspelt forms, and the second spelling of a word in -ие or -ье.
_VARIANTS = frozenset({"Arch", "Infr", "Slng", "Erro", "Dist", "V-be", "V-ie", "V-bi"})
# Imperatives, gerunds, possessives and abbreviations often spell another word by chance (моря).
_SELDOM = frozenset({"impr", "GRND", "Poss", "Abbr"})
# The dictionary gives no frequency for these, and their forms nearly always belong to a common
# word: большие, основных, спал, нашли.
_RARE_WORDS = frozenset(
    {"больший", "основный", "родный", "честной", "личной", "спасть", "наслать", "откроить"}
)

# How a reading's likelihood is scaled.
_VARIANT = 0.1
_PARTICIPLE = 0.2  # one that spells an adjective or a noun has usually become it: данные
_NEUTER_PAST = 0.3  # likewise: начало, стекло
_SELDOM_USED = 0.2
_BASE_FORM = 1.5  # a noun as it stands, before another word's inflected form
_NEVER_SEEN = 0.002  # the likelihood of a reading that OpenCorpora's texts lack

Lexeme = tuple[str, str]  # a base form and its part of speech


class Reading(NamedTuple):
    lexeme: Lexeme
    base: str
    part: str  # of speech; a verb's finite forms, infinitive and gerunds are all "VERB"
    case: str | None
    name: bool
    uninflected: bool  # so the text cannot hold other forms that speak for it
    likelihood: float  # relative to the word's other readings


def readings(word: str) -> Sequence[Reading]:
    """The ways to read a folded word: none if the dictionary lacks it, several if in doubt."""
    slots, lexemes = [], []
    for spelling, found in _FILES.get().spellings(word):
        for paradigm, place in found:
            slots.append(slot := _slot(paradigm, place))
            lexemes.append((slot.base_of(spelling), slot.part))
    if len(set(lexemes)) == 1:  # as most words are, and then their case matters to nothing
        return (_reading(word, lexemes[0], max(slots, key=attrgetter("name")), 1),)
    return tuple(map(partial(_reading, word), lexemes, slots, _likelihoods(word, lexemes, slots)))


def _reading(word: str, lexeme: Lexeme, slot: "_Slot", likelihood: float) -> Reading:
    base, part = lexeme
    uninflected = part in _UNINFLECTED or (slot.plural_only and base == word)
    return Reading(lexeme, base, part, slot.case, slot.name, uninflected, likelihood)


def _likelihoods(word: str, lexemes: list[Lexeme], slots: "list[_Slot]") -> list[float]:
    """From OpenCorpora's counts or, for a word that they lack, from the kind of each reading."""
    seen = [_FILES.get().share(word, slot.tag) for slot in slots]
    likelihoods = []
    for lexeme, slot, share in zip(lexemes, slots, seen, strict=True):
        if any(seen):
            likelihood = max(share, _NEVER_SEEN)
        else:
            # Several cases that are spelt alike make a lexeme only somewhat likelier.
            likelihood = lexemes.count(lexeme) ** -0.5
            likelihood *= _SELDOM_USED if slot.seldom else 1
            likelihood *= _BASE_FORM if lexeme == (word, "NOUN") else 1
        likelihoods.append(likelihood * slot.scale * (_VARIANT if lexeme[0] in _RARE_WORDS else 1))
    return likelihoods


class _Slot(NamedTuple):
    """One place in a table of inflections, which many words share."""

    tag: str
    part: str
    case: str | None
    name: bool
    plural_only: bool
    seldom: bool
    scale: float
    affixes: tuple[str, str]  # before and after the stem
    base_affixes: tuple[str, str]

    def base_of(self, spelling: str) -> str:
        stem = spelling.removeprefix(self.affixes[0]).removesuffix(self.affixes[1])
        return stem.join(self.base_affixes).replace("ё", "е")


@cache
def _slot(paradigm: int, place: int) -> _Slot:
    table = _table(paradigm)
    form = table[place]
    marks, part = form.marks, form.part
    base_affixes = _base_affixes(table, form)
    # Some village is called Великое, and a capital does not make every great thing that village.
    village = "Geox" in marks and base_affixes[1].endswith(("ое", "ее", "ая"))
    scale = _VARIANT if village or marks & _VARIANTS else 1
    scale *= _PARTICIPLE if part in _PARTICIPLES else 1
    scale *= _NEUTER_PAST if part == "VERB" and "neut" in marks else 1
    return _Slot(
        tag=form.tag,
        part={"INFN": "VERB", "GRND": "VERB", "ADJS": "ADJF", "COMP": "ADJF"}.get(part, part),
        case=form.case,
        name=bool(marks & _NAMES) and not village,
        plural_only="Pltm" in marks,
        seldom=bool(marks & _SELDOM),
        scale=scale,
        affixes=(form.prefix, form.suffix),
        base_affixes=base_affixes,
    )


@cache
def _table(paradigm: int) -> list[Form]:
    return _FILES.get().table(paradigm)


def _base_affixes(table: list[Form], form: Form) -> tuple[str, str]:
    """Those of the table's first form, unless a reader would look the word up under another."""
    if "Supr" in form.marks and "ш" in form.suffix:  # лучшие is лучший, not хороший
        return form.prefix, form.suffix[: form.suffix.rindex("ш")] + "ший"
    if form.part == "NOUN":
        wanted = {"nomn"}
        if form.marks & {"Surn", "Patr"} and "femn" in form.marks:
            wanted.add("femn")  # Ивановна is not Иванович
        for other in table:  # счастье and деньги, not счастие and деньга
            if wanted <= other.marks and not other.marks & _VARIANTS:
                return other.prefix, other.suffix
    return table[0].prefix, table[0].suffix


def _forget_paradigms() -> None:
    _slot.cache_clear()
    _table.cache_clear()


_FILES = Dictionary(RussianFiles, 25 * MB, _forget_paradigms)
