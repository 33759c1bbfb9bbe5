import pytest
from hypothesis import given
from hypothesis import strategies as st

from lsa_core import InputError, analyze
from lsa_core.rule_edits import with_rules
from lsa_core.settings import RULES
from tests.helpers import counts_of, plain, sample

TEXT = "the colour color colours / the new edition editions print / sky river"


def after(*rules, text=TEXT):
    """The analysis after rules given as `kind word [target]`, one at a time."""
    analysis = plain(text, stop_words=["the"])
    for rule in rules:
        kind, word, target = (*rule.split(), "")[:3]
        settings = with_rules(analysis, analysis.requested, [(kind, word, target)])
        analysis = analyze(analysis.corpus, settings)
    return analysis


def listed(analysis):
    return {kind: rules for kind in RULES if (rules := getattr(analysis.requested, kind))}


@pytest.mark.parametrize(
    ("rules", "in_force", "counts"),
    [
        (["merge colour color", "ignore colour"], {"ignore": ("colour",)}, {"color": 1}),
        (["ignore edition", "keep Edition"], {}, {"edition": 2}),
        (
            ["ignore edition", "merge editions print"],
            {"merge": (("editions", "print"),)},
            {"print": 3},
        ),
        (["ignore print", "merge edition print"], {"merge": (("edition", "print"),)}, {"print": 3}),
        (["merge sky river", "merge river sky"], {"merge": (("river", "sky"),)}, {"sky": 2}),
        (["ignore Colours", "ignore colour"], {"ignore": ("colour",)}, {"color": 1}),
        (["keep the", "ignore the", "keep the"], {"keep": ("the",)}, {"the": 2}),
        (["merge sky river", "keep sky"], {}, {"sky": 1, "river": 1}),
    ],
)
def test_the_newest_rule_wins_and_only_it_is_listed(rules, in_force, counts):
    analysis = after(*rules)
    assert listed(analysis) == in_force
    assert counts.items() <= counts_of(analysis).items()


WORDS = st.sampled_from(["colour", "Colours", "color", "edition", "the", "sky"])


@given(st.lists(st.tuples(st.sampled_from(RULES[:3]), WORDS, WORDS), min_size=1, max_size=6))
def test_the_last_rule_always_holds(rules):
    def base(word):
        return word.lower().removesuffix("s")

    rules = [rule for rule in rules if base(rule[1]) != base(rule[2])] or [("keep", "sky", "")]
    analysis = after(*(" ".join(rule) for rule in rules))
    kind, word, _target = rules[-1]
    assert (base(word) in analysis.vocabulary) == (kind == "keep")
    settings = analysis.requested
    named = [*settings.ignore, *settings.keep, *(variant for variant, _word in settings.merge)]
    assert len(set(map(base, named))) == len(named)


def test_a_japanese_rule_finds_the_dictionary_form():
    assert after("ignore 良かった", text="景色が良い / 部屋も良かった").vocabulary == [
        "景色",
        "部屋",
    ]


@pytest.mark.parametrize(
    ("rule", "message"), [("merge sky", "Type the word that"), ("merge Colours colour", "already")]
)
def test_a_rule_that_can_do_nothing_says_so(rule, message):
    with pytest.raises(InputError, match=message):
        after(rule)


def test_no_rule_moves_an_automatic_setting():
    pairs = [f"{a}x{b}" for a in "bcdfghk" for b in "bcdfghk"]  # 49 words that recur
    text = " / ".join([" ".join(pairs)] * 2 + ["lonely alone"])
    before = plain(text, min_count=None)
    merged = plain(text, min_count=None, merge={"alone": "lonely"})
    assert before.settings.min_count == merged.settings.min_count == 1
    titles = sample()
    assert sample(ignore=titles.vocabulary[:200]).settings.dimensions == titles.settings.dimensions


@pytest.mark.parametrize("earlier", [(), (("color", "river"),)])
def test_a_merge_that_the_word_form_has_made_idle_stays_and_disturbs_no_other(earlier):
    idle = ("colors", "color")  # made while words were counted as written
    analysis = plain(TEXT, merge=[*earlier, idle])
    settings = with_rules(analysis, analysis.requested, [("merge", "sky", "color")])
    assert settings.merge == (idle, *earlier, ("sky", "color"))
