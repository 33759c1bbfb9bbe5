"""What the tests of project files, links and exports share."""

import pytest

from lsa_core import Corpus, Settings, analyze
from lsa_core.stages import automatic
from tests.helpers import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
IMAGE = "<img src=x onerror=alert(1)>"
MARKUP = f"</script>{IMAGE} ![x](/leak.png) =1+1 '''\"\"\"```"
EXTREMES = [None, True, -1, 0, 1, 500, 10**7, 10**400, 0.5, 1e308, float("nan"), "", "x" * 5_000]
EXTREMES += ["\ud800", "a\0b", MARKUP, [], [[]], ["cat", 5], [["cat", "dog"], ["dog", "cat"]], {}]


def hostile():
    """Markup and formulas in every place that holds a user's text, the vocabulary included."""
    texts = ["cat dog ant", "dog cat bee 日本", f"ant bee elk {MARKUP}", "elk fox cat", "fox ant"]
    corpus = Corpus(
        texts, labels=[MARKUP] * 5, groups=[MARKUP] * 3 + ["=A1"] * 2, name=MARKUP, group_name=IMAGE
    )
    merge = {"ant": "=1+1", "bee": IMAGE, "elk": "</script><b>x", "fox": "![x](/leak.png)"}
    return analyze(corpus, Settings(language="en", merge=merge, ignore=("@sum(1)",)))


def check_version_1_pets(analysis):
    """The work that the version-1 project file and the first version-1 link both hold."""
    corpus, settings = analysis.corpus, analysis.settings
    assert corpus.texts[0] == "Cats chase the mice.\nKittens chase mice too."
    assert (corpus.name, corpus.group_name, corpus.blank) == ("ペット.csv", "Kind", 2)
    assert corpus.labels == tuple("ABCDEFGH")
    assert corpus.groups == ("cats", "dogs", "dogs", "cats", "dogs", "", "cats", "")
    assert (settings.window, settings.dimensions, settings.weighting) == (3, 3, "log-entropy")
    assert analysis.tokens(0) == ["cat", "chase", "mouse", "cat", "chase", "mouse", "too"]
    assert analysis.tokens(2) == ["dog", "eat", "bone", "new york"]
    assert analysis.tokens(3) == ["cat", "eat", "fish", "cat", "drink"]
    # As computed when the format was fixed.
    assert analysis.space("ppmi").singular_values == pytest.approx(
        [7.774, 6.4163, 4.7564], abs=1e-4
    )
    assert analysis.space("lsa").singular_values == pytest.approx(
        [1.4072, 1.2018, 1.1132], abs=1e-4
    )


def change_the_defaults(monkeypatch):
    """As a later release might."""
    monkeypatch.setattr(automatic.ForSize, "dimensions", 7)
