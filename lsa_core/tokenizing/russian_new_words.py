"""Russian words that the dictionary lacks, grouped by the endings that the text shows."""

from collections import defaultdict
from collections.abc import Collection

# Each pattern lists the ending of the base form first. A hyphen stands for no ending.
_NOUNS = (
    "ие ия ию ии ием ий иям иями иях",
    "- ы и а у е ом ем ым ов ев ей ам ами ах",  # ковид, Хоботов
    "а ы и е у ой ей ою ам ами ах",  # Дарьюшка
    "й и я ю е ем ев ям ями ях",  # Рогдай
    "ь и я ю е ем ью ей ям ями ях",
    "я и е ю ей ям ями ях",
    "о а у е ом ам ами ах",
    "ец цы ца цу це цем цом цев цов цам цами цах",
)
_OTHERS = (
    "ый ая ое ые ого ому ым ом ой ую ых ыми",
    "ий ая ое ее ие ого его ому ему им ом ем ой ей ую их ими",
    "ить ит ят ил ила ило или ишь им ите ю",
    "ать ает ают ал ала ало али аешь аем аете аю",
    "овать ует уют овал овала овало овали уешь уем уете ую",
)
_PATTERNS = [[ending.strip("-") for ending in pattern.split()] for pattern in _NOUNS + _OTHERS]
_WITH_ENDING = {
    ending: [number for number, pattern in enumerate(_PATTERNS) if ending in pattern]
    for endings in _PATTERNS
    for ending in endings
}
_LONGEST_ENDING = max(map(len, _WITH_ENDING))
_SHORTEST_STEM = 3  # shorter ones match by chance


def group_new_words(
    unknown: Collection[str], known_bases: Collection[str], nouns_only: bool
) -> dict[str, str]:
    """The form for each unknown word that has a relative in the text.

    It is the base form if the text has it, and else another that the text has, so that no form
    is made up. A base form may also be one of `known_bases`.
    """
    families: dict[tuple[str, int], list[str]] = defaultdict(list)
    for word in unknown:
        for cut in range(max(_SHORTEST_STEM, len(word) - _LONGEST_ENDING), len(word) + 1):
            for number in _WITH_ENDING.get(word[cut:], ()):
                families[word[:cut], number].append(word)

    ranked = []
    for (stem, number), members in families.items():
        endings = _PATTERNS[number]
        base = stem + endings[0]
        if base in known_bases:
            members.append(base)
        if len(members) > 1:
            members.sort(key=lambda word: endings.index(word[len(stem) :]))
            ranked.append((-len(members), members[0] != base, number, members))

    # The pattern that explains most forms goes first; of equals, one whose base form occurs.
    forms: dict[str, str] = {}
    for _size, _lacks_base, number, members in sorted(ranked):
        free = [word for word in members if word not in forms]
        if len(free) > 1:
            kept = nouns_only and number >= len(_NOUNS)
            forms |= {word: word if kept else free[0] for word in free}
    return forms
