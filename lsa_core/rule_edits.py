"""Add a word rule. The newest wins: any rule that it contradicts is taken out."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

import numpy as np

from lsa_core.analysis import Analysis
from lsa_core.settings import RuleKind, Settings
from lsa_core.support.messages import InputError
from lsa_core.tokenizing.filter import Reason
from lsa_core.tokenizing.stream import among

# Its kind, its word and, for a merge, the word to count it as.
Rule = tuple[RuleKind, str, str]


def with_rules(analysis: Analysis, settings: Settings, rules: Iterable[Rule]) -> Settings:
    """`settings` after each of the rules in turn. `analysis` tells which word a typed one means."""
    rules = [(kind, word.strip(), target.strip()) for kind, word, target in rules]
    typed = [*settings.ignore, *settings.keep, *chain.from_iterable(settings.merge)]
    typed += [word for _kind, *words in rules for word in words]
    lists = _RuleLists(settings, analysis.stages.words.meanings(typed))
    restored = [lists.meaning[word] for kind, word, _target in rules if kind == "keep"]
    passing = _passing_filter(analysis, restored) if restored else set()
    for kind, word, target in rules:
        if not word:
            raise InputError("Type a word.")
        if kind == "ignore":
            lists.ignore(word)
        elif kind == "keep":
            lists.restore(word, lists.meaning[word] in passing)
        elif kind == "merge":
            lists.merge(word, target)
        else:
            lists.keep_together(word)
    return replace(
        settings,
        ignore=tuple(lists.ignored.values()),
        keep=tuple(lists.kept.values()),
        merge=(*lists.idle_merges, *lists.merged.values()),
        phrases=tuple(lists.phrases.values()),
    )


class _RuleLists:
    """The rules as typed, each filed under the word that it means."""

    def __init__(self, settings: Settings, meaning: dict[str, str]) -> None:
        self.meaning = meaning
        self.ignored = {meaning[word]: word for word in settings.ignore}
        self.kept = {meaning[word]: word for word in settings.keep}
        # Once forms are counted together, a merge of cats into cat leads from a word to itself.
        self.idle_merges = [(a, b) for a, b in settings.merge if meaning[a] == meaning[b]]
        self.merged = {meaning[a]: (a, b) for a, b in settings.merge if meaning[a] != meaning[b]}
        self.phrases = {phrase.casefold(): phrase for phrase in settings.phrases}

    def ignore(self, word: str) -> None:
        self._lift(word)
        self.ignored[self.meaning[word]] = word

    def restore(self, word: str, passes_filter: bool) -> None:
        """Lifting a rule is enough for a word that was counted without it."""
        meant = self.meaning[word]
        was_ruled_out = meant in self.ignored or meant in self.merged
        self._lift(word)
        if not (was_ruled_out and passes_filter):
            self.kept[meant] = word

    def merge(self, variant: str, word: str) -> None:
        if not word:
            raise InputError("Type the word that {variant} should be counted as.", variant=variant)
        if self.meaning[variant] == self.meaning[word]:
            raise InputError(
                "{variant} is counted as {word} already.", variant=variant, word=self.meaning[word]
            )
        self._lift(variant)
        # The merge that leads back to the variant would close a circle.
        last = self.meaning[word]
        while last in self.merged:
            following = self.meaning[self.merged[last][1]]
            if following == self.meaning[variant]:
                del self.merged[last]
            else:
                last = following
        self.ignored.pop(last, None)
        self.merged[self.meaning[variant]] = (variant, word)

    def keep_together(self, phrase: str) -> None:
        self.ignored.pop(self.meaning[phrase], None)
        self.phrases.pop(phrase.casefold(), None)
        self.phrases[phrase.casefold()] = phrase

    def _lift(self, word: str) -> None:
        for rules in (self.ignored, self.kept, self.merged):
            rules.pop(self.meaning[word], None)


def _passing_filter(analysis: Analysis, words: list[str]) -> set[str]:
    """Those of the words that would be in the vocabulary if there were no rule about them."""
    verdicts = analysis.stages.words.verdicts
    forms = verdicts.unruled_forms
    types = among(forms, words) & (verdicts.unruled_reasons == Reason.KEPT)
    uses_of_type = np.bincount(verdicts.ids, minlength=len(forms))
    uses: Counter[str] = Counter()
    for word, count in zip(forms.filter(types).to_pylist(), uses_of_type[types], strict=True):
        uses[word] += count
    return {word for word in uses if uses[word] >= analysis.stages.vocabulary.min_count}
