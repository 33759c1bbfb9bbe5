"""Changes to the word rules. Each call is one step of undo."""

import re
from collections.abc import Iterable

from lsa_app.state.visitor import visitor
from lsa_core import InputError
from lsa_core.rule_edits import Rule, with_rules
from lsa_core.settings import RULES, RuleKind

# A comma between digits is part of a number.
_LIST_SEPARATOR = re.compile(r"[;；、，]|(?<!\d),|,(?!\d)")


def add(rules: Iterable[Rule]) -> None:
    guest = visitor()
    try:
        settings = with_rules(guest.whole, guest.proposed_settings, rules)
    except InputError as error:
        guest.problem = error.message
    else:
        guest.change(**{kind: getattr(settings, kind) for kind in RULES})


def add_typed(kind: RuleKind, text: str, target: str = "") -> None:
    """A rule for each word of a list such as `sky, river`."""
    add((kind, word, target) for word in split_list(text) or [text])


def split_list(text: str) -> list[str]:
    return [word.strip() for word in _LIST_SEPARATOR.split(text) if word.strip()]


def ignore(word: str) -> None:
    add([("ignore", word, "")])


def restore(word: str) -> None:
    add([("keep", word, "")])


def merge(variant: str, word: str) -> None:
    add([("merge", variant, word)])


def keep_together(phrase: str) -> None:
    add([("phrases", phrase, "")])
