import re
from html import unescape

from lsa_app.report import html_report
from lsa_core import Corpus, Settings, analyze


def hotel(column="rating", values=(1, 5)):
    """Mould is in 12 of the first 20 reviews and in 2 of the other 20."""
    kinds = ["mould" if n < mouldy else "flowers" for mouldy in (12, 2) for n in range(20)]
    texts = [f"The room had {kind} and secret{n}" for n, kind in enumerate(kinds)]
    corpus = Corpus(texts, columns={column: [value for value in values for _ in range(20)]})
    return analyze(corpus, Settings(min_count=2))  # no secret is a word of the vocabulary


def section(page, key):
    html = re.search(f'<section id="{key}">(.*?)</section>', page, re.DOTALL)[1]
    return " ".join(unescape(re.sub("<[^>]+>", " ", html)).split())


def own_themes(analysis, name="Damp"):
    return analysis.themes(()).with_word_list(name, any_of=["mould"], none_of=["cheese"])


def test_the_report_counts_the_given_themes_and_compares_groups():
    analysis = hotel()
    page = html_report(analysis.space("lsa"), themes=own_themes(analysis), compare="rating")
    assert "Damp Has any of: mould. But none of: cheese. 14 35% No theme 26 65%" in section(
        page, "themes"
    )
    assert "1 (n = 20) 5 (n = 20) Damp ▲ 60% ▼ 10%" in section(page, "compare")
    assert "mould (60% against 10%)" in section(page, "compare")


def test_years_give_a_trend():
    analysis = hotel("year", (2023, 2024))
    page = html_report(analysis.space("lsa"), themes=own_themes(analysis))
    assert "Falling Damp" in section(page, "trend")


def test_documents_are_quoted_only_on_request():
    analysis = hotel()
    space, themes = analysis.space("lsa"), own_themes(analysis)
    assert "had mould and" not in html_report(space, themes=themes)
    assert "had mould and secret" in section(
        html_report(space, themes=themes, passages=True), "themes"
    )


def test_the_methods_cite_only_what_was_used():
    analysis = hotel()
    methods = section(
        html_report(analysis.space("lsa"), themes=own_themes(analysis), compare=""), "methods"
    )
    assert "documents: 40" in methods
    assert "different words: 3; their uses: 80" in methods
    assert "Indexing by latent semantic analysis" in methods
    assert not re.search("Benjamini|Church|Kudo|k-means", methods)


def test_names_stay_text():
    mark = "<img src=x>"
    analysis = hotel(mark, (f"{mark}a", f"{mark}b"))
    themes = own_themes(analysis, mark)
    page = html_report(
        analysis.space("lsa"), themes=themes, compare=mark, passages=True, remark=mark
    )
    assert mark not in page
    assert f"Compared by {mark}" in section(page, "compare")
