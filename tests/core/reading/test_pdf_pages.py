from benchmarks.readers import make_pdf
from lsa_core.reading.pdf_pages import join_pages


def test_a_pdf_paragraph_crosses_pages_without_their_numbers(upload):
    pages = [
        [
            "The keeper rose before dawn, as he had done for",
            "thirty years, and climbed to the top of the light-",
            "house to put out the lamp that burned there and",
            "1",
        ],
        [
            "to look at the sea.",
            "His daughter had left for the city in the spring of",
            "that year.",
            "- 2 -",
        ],
        [],
    ]
    corpus = upload("a.pdf", make_pdf(pages)).corpus
    assert corpus.texts == (
        "The keeper rose before dawn, as he had done for thirty years, and climbed to the top of "
        "the lighthouse to put out the lamp that burned there and to look at the sea.",
        "His daughter had left for the city in the spring of that year.",
    )
    assert str(corpus.notes[0]) == "Pages with no text, such as scans: 1."


def test_vertical_glyphs_make_running_text_across_pages():
    pages = ["\r\n".join([*"図書館は寒い︒暖", "1"]), "\r\n".join([*"房がほしい。", "2"])]
    assert join_pages(pages) == (["図書館は寒い。", "暖房がほしい。"], 2)
