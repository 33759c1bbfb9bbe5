import pytest

from tests.core.reading.remarks import PAGE, SAID


def test_only_the_text_of_a_page_is_read(upload):
    corpus = upload("a.html", PAGE).corpus
    assert corpus.texts == SAID
    assert list(corpus.columns["chapter"]) == ["Part 1", "Part 2", "Part 3", "Part 4"]


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("<ruby>猫<rp>(</rp><rt>ねこ</rt></ruby>が\n鳴く<br>犬", ("猫が鳴く", "犬")),
        ("<p>a <b>b</b>c&nbsp;&amp;\n d<br>e<p>f", ("a bc & d\ne", "f")),
        ("<div>menu</div><main><p>text</p></main>", ("text",)),
        ("<li><a href=a>Salt</a><li><a href=b>Rye</a>", ("Salt", "Rye")),
        ("<font>" * 3_000 + "<p>deep</p>", ("deep",)),
    ],
    ids=range(5),
)
def test_paragraphs(upload, page, expected):
    assert upload("a.html", page).corpus.texts == expected


@pytest.mark.parametrize("name", ["a.html", "a.xls"])
def test_a_page_that_is_one_table(upload, name):
    page = (
        "<html><h1>Our survey</h1><table><tr><th>town<th>comment"
        "<tr><td rowspan=2>North<td>Too cold<tr><td>Lovely view<tr><td>South<td>Kind staff</table>"
    )
    corpus = upload(name, page).corpus
    assert corpus.texts == ("Too cold", "Lovely view", "Kind staff")
    assert list(corpus.columns["town"]) == ["North", "North", "South"]


def test_a_declared_encoding_is_obeyed(upload):
    page = f"<html><head>{' ' * 300}<meta charset=windows-1253>{' ' * 300}</head><p>ναι"
    assert upload("a.html", page.encode("cp1253")).corpus.texts == ("ναι",)
