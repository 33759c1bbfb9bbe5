"""How often Compare finds a difference where there is none."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from benchmarks.common import DATA, print_table
from lsa_core import analyze, read
from lsa_core.comparison import Comparison, Items, cases_of
from lsa_core.grouping import grouping
from lsa_core.trends import Trend

SHUFFLES = 200
COLUMNS = {
    "ja/hotel_reviews.xlsx": ("エリア", "総合"),
    "en/paper_abstracts.csv": ("Document Type", "Publication Year"),
    "ja/okinawa_survey.csv": ("Sex", "Age"),
    "ru/library_catalogue.csv": ("Тип", "Дата поступления"),
}


def shuffles_with_a_finding() -> Iterator[tuple[object, ...]]:
    random = np.random.default_rng(0)
    for file, columns in COLUMNS.items():
        analysis = analyze(read(DATA / file))
        themes = analysis.themes()
        tables = Items.words(analysis.stages), Items.themes(themes.names, themes.members)
        for column in columns:
            groups = grouping(analysis.corpus, column)
            cases, found = cases_of(analysis.stages, groups), np.zeros(4, int)
            for _shuffle in range(SHUFFLES):
                shuffled = replace(groups, of_document=random.permutation(groups.of_document))
                for place, items in enumerate(tables):
                    comparison = Comparison(items, shuffled, cases)
                    found[place] += comparison.tests.direction.any()
                    found[place + 2] += groups.ordered and Trend(comparison).tests.direction.any()
            yield file, column, *found[:2], *(found[2:] if groups.ordered else ("", ""))


def main() -> None:
    head = ("File", "Column", "Words", "Themes", "Words' trends", "Themes' trends")
    print_table(head, shuffles_with_a_finding())
