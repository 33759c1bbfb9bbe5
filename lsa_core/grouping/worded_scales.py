"""The order of answers such as Agree, やや満足 and скорее нет. The word lists are model-written."""

import re
from collections.abc import Sequence

from lsa_core.grouping.cell_dates import month_number

# Scales whose steps have names of their own, from low to high.
_LADDERS = (
    "never, rarely|seldom, occasionally, sometimes, often|frequently, very often|usually, always",
    "never, yearly, monthly, weekly, daily",
    "terrible|awful|very poor|very bad, poor|bad, fair|average|ok|okay, good, very good|great, "
    "excellent",
    "very low, low, medium|moderate|middle, high, very high, critical|urgent",
    "not at all, slightly|a little, somewhat, moderately, very, extremely",
    "detractor, passive, promoter",
    "никогда, редко, иногда, часто, всегда",
    "ужасно|очень плохо, плохо, удовлетворительно|нормально|средне, хорошо, очень хорошо, отлично",
    "низкий|низкая, средний|средняя, высокий|высокая",
    "全くない|まったくない|ない, ほとんどない, あまりない, たまにある, "
    "時々ある|ときどきある, よくある, いつも",
    "低|低い, 中|普通, 高|高い",
)

# Other scales have two poles and a middle. A word for how strongly may stand beside either pole.
_MIDDLE = re.compile(r"neutral|neither|undecided|どちらでも|どちらとも|普通|ふつう|нейтрал|^ни ")
_AGAINST = re.compile(
    r"\b(?:dis(?:agree|satisfied|like)|un(?:satisfied|likely|happy|important|helpful)|not|negative"
    r"|bad|poor|difficult|oppose|не|нет|недовол\w+|неудовл\w+|негатив\w+|отрицат\w+)\b"
    r"|不満|反対|悪い|ない$|なかった$"
)
_FOR = re.compile(
    r"\b(?:agree|satisfied|like|likely|happy|important|helpful|positive|good|easy|support|да"
    r"|соглас\w+|довол\w+|удовлетвор\w+|позитив\w+|положит\w+)\b"
    r"|満足|賛成|良い|よい|良かった|思う|あてはまる|当てはまる"
)
_DEGREES = (
    (4, re.compile(r"extremely|completely|totally|at all|全く|まったく|非常に|совсем|полностью")),
    (
        1,
        re.compile(
            r"somewhat|slightly|rather|not very|tend|やや|まあ|少し|あまり|どちらかと|скорее"
        ),
    ),
    (3, re.compile(r"strongly|very|大変|たいへん|とても|かなり|強く|очень|совершенно|абсолютно")),
)
_PLAIN_DEGREE = 2
_LEAST_STEPS = 3  # two values have no order worth a line


def read_scale(cells: Sequence[str]) -> list[int | None]:
    """Each folded cell's step on the scale that fits most of them, or None if it is off it."""
    readings = [[_on_ladder(cell, ladder) for cell in cells] for ladder in _LADDERS]
    readings.append([month_number(cell) or None for cell in cells])
    readings.append([_between_poles(cell) for cell in cells])
    best = max(readings, key=lambda steps: len(set(steps) - {None}))
    steps = [step for step in best if step is not None]
    is_scale = len(steps) == len(set(steps)) >= _LEAST_STEPS
    return best if is_scale else [None] * len(cells)


def _on_ladder(cell: str, ladder: str) -> int | None:
    steps = (step.split("|") for step in ladder.split(", "))
    return next((number for number, names in enumerate(steps) if cell in names), None)


def _between_poles(cell: str) -> int | None:
    if _MIDDLE.search(cell):
        return 0
    degree = next((degree for degree, words in _DEGREES if words.search(cell)), _PLAIN_DEGREE)
    if _AGAINST.search(cell):
        return -degree
    return degree if _FOR.search(cell) else None
