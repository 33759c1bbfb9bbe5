import pytest
from scipy.stats import binomtest

from lsa_core import Corpus, InputError, analyze
from lsa_core.grouping import grouping
from lsa_core.trends import along_column, along_text


def yearly():
    """Price is in 0, 5, 10 and 15 of each year's 20 documents. The latest year comes first."""
    rows = [(year, n < 5 * (year - 2020)) for year in (2023, 2022, 2021, 2020) for n in range(20)]
    texts = ["room price" if held else "room view" for _year, held in rows]
    years = [f"{year}.0" for year, _held in rows]
    return analyze(Corpus([*texts, "price"], columns={"year": [*years, "NA"]}))


def test_periods_in_order_with_wilson_intervals():
    table = yearly().trend(["prices"], by="year")
    assert list(table) == ["period", "word", "documents", "share", "low", "high"]
    assert table["period"].tolist() == ["2020", "2021", "2022", "2023"]
    assert table["share"].tolist() == [0, 0.25, 0.5, 0.75]
    theirs = binomtest(5, 20).proportion_ci(method="wilson")
    assert table.loc[1, ["low", "high"]].tolist() == pytest.approx(list(theirs))


def test_what_rises_and_falls():
    analysis = yearly()
    trend = along_column(analysis.stages, grouping(analysis.corpus, "year"))
    movers = trend.movers_table()[["word", "direction"]].to_numpy().tolist()
    assert movers == [["price", 1], ["view", -1]]
    halves = trend.halves_table(trend.moving(1))[["group", "documents"]].to_numpy().tolist()
    assert halves == [["2020–2021", 5], ["2022–2023", 25]]


@pytest.mark.parametrize("documents", [1, 2, 5, 100])
def test_tenths_of_a_text_however_few_its_documents(documents):
    words, size = ["ant", "bee"] * 350 + ["cat", "bee"] * 150, 1000 // documents
    texts = [" ".join(words[start : start + size]) for start in range(0, 1000, size)]
    table = analyze(Corpus(texts)).trend("cat")
    assert table["share"].tolist() == [0] * 7 + [1] * 3
    assert table["period"].tolist()[::9] == ["0–10%", "90–100%"]


def test_chapters_keep_their_order_and_runs_stay_within_parts():
    chapters = [f"{part} / {n}" for part, count in (("Z", 4), ("A", 2)) for n in range(count)]
    analysis = analyze(Corpus(["ant bee"] * 4 + ["cat bee"] * 2, columns={"chapter": chapters}))
    assert analysis.trend(["cat"])["period"].tolist() == chapters
    runs = along_text(analysis.stages, most=3).periods.names
    assert runs == ("Z / 0 – 1", "Z / 2 – 3", "A / 0 – 1")


def test_unknown_words_are_refused():
    with pytest.raises(InputError, match="does not occur"):
        yearly().trend(["zebra"])
