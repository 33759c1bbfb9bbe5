"""Changes to the word rules. Each is one step of undo."""

from lsa_app.state.visitor import visitor


def ignore(word: str) -> None:
    settings = visitor().work.settings
    visitor().change(ignore=(*settings.ignore, word), keep=_without(settings.keep, word))


def restore(word: str) -> None:
    """Lift the rule that ignores the word, or else keep it against every filter."""
    settings = visitor().work.settings
    meanings = zip(
        settings.ignore, visitor().analysis.stages.words.verdicts.rules.ignore, strict=True
    )
    others = tuple(typed for typed, meant in meanings if meant != word)
    if others != settings.ignore:
        visitor().change(ignore=others)
    else:
        visitor().change(keep=(*settings.keep, word))


def merge(variant: str, word: str) -> None:
    if not word.strip():
        return
    others = (pair for pair in visitor().work.settings.merge if pair != (word, variant))
    visitor().change(merge=(*others, (variant, word)))


def keep_together(phrase: str) -> None:
    visitor().change(phrases=(*visitor().work.settings.phrases, phrase))


def _without(rules: tuple[object, ...], rule: object) -> tuple[object, ...]:
    return tuple(other for other in rules if other != rule)
