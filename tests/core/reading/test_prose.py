import textwrap

import pytest

from lsa_core import InputError
from lsa_core.reading import Options, read_text

ENGLISH = (
    "The keeper of the lighthouse rose before dawn, as he had done for thirty years, and climbed "
    "the stairs to put out the lamp. The sea was calm and grey below him.",
    "His daughter had left for the city in the spring, and the letters that she sent were short "
    "and full of names he did not know. He kept them all in a tin.",
)
JAPANESE = (
    "灯台守は三十年そうしてきたように夜明け前に起き、階段を上って灯を消した。海は静かで灰色だった。",
    "娘は春に町へ出て行き、届く手紙は短く、知らない名前ばかりだった。彼はそれを全部缶にしまっていた。",
)


def texts(text, **options):
    return read_text(text, Options(**options)).corpus.texts


@pytest.mark.parametrize(("gap", "indent"), [("\n\n", ""), ("\n", "   "), ("\r\n \r\n", "")])
@pytest.mark.parametrize("width", [40, 72])
def test_wrapped_prose_is_read_by_paragraph(gap, indent, width):
    text = gap.join(textwrap.fill(p, width, initial_indent=indent) for p in ENGLISH)
    assert texts(text) == ENGLISH


@pytest.mark.parametrize(("gap", "indent"), [("\n\n", ""), ("\n", "\u3000"), ("\n", "")])
def test_wrapped_japanese_is_joined_without_spaces(gap, indent):
    wrapped = [[(indent + p)[n : n + 20] for n in range(0, len(p), 20)] for p in JAPANESE]
    assert texts(gap.join(map("\n".join, wrapped))) == JAPANESE


@pytest.mark.parametrize(
    "lines",
    [
        ENGLISH,
        JAPANESE,
        ("red fox red fox", "ha ha"),
        ("human interface computer", "survey user computer system response time", "trees"),
        ("the cat sat on the mat all day long.", "the dog lay on the rug all night long."),
        ("good food, nice staff and a quiet room", "clean rooms, but the wifi was very slow"),
    ],
)
def test_lines_that_stand_alone_are_documents(lines):
    assert texts("\n".join(lines)) == lines


def test_blank_lines_are_counted_and_can_mark_paragraphs():
    text = "oak\nelm\n\nfir\nash"
    assert read_text(text).corpus.blank == 1
    assert texts(text, unit="paragraph") == ("oak elm", "fir ash")
    assert texts(text, unit="file") == ("oak\nelm\nfir\nash",)


def test_verse_is_read_by_stanza_or_in_passages():
    couplet = "The wind is high,\nThe night is long.\n"
    joined = "The wind is high, The night is long."
    assert texts(f"{couplet * 2}\n{couplet}") == (f"{joined} {joined}", joined)
    assert texts(couplet * 18) == (" ".join([joined] * 6),) * 3


def test_one_paragraph_is_split_from_five_sentences():
    assert len(texts("僕は君の笑顔が好き。君は僕の何が好き?")) == 1
    assert len(texts("Cats nap. " * 4)) == 1
    reading = read_text("Cats nap. " * 5)
    assert (reading.corpus.texts, reading.chosen.unit) == (("Cats nap.",) * 5, "sentence")


@pytest.mark.parametrize(
    ("sentences", "gap"),
    [
        (("Dr. J. Watson paid 3.50, e.g. for tea.", "“Why?” he asked.", "So did I.", "End"), " "),
        (("「行こう。」と彼は言った。", "本当?", "「はい！」", "終わり"), ""),
        (("А. С. Пушкин жил в г. Москве.", "«Где?» — спросил он.", "Там…"), " "),
        (("the cat sat.", "the dog ran."), " "),
    ],
)
def test_sentences(sentences, gap):
    assert texts(gap.join(sentences), unit="sentence") == sentences


def test_markdown_is_read_without_its_signs(upload):
    text = "# Cats\n\nCats *nap* in the\n[sun](http://a.b) all day.\n\n- milk\n- fish\n"
    assert upload("a.md", text).corpus.texts == (
        "Cats",
        "Cats nap in the sun all day.",
        "milk",
        "fish",
    )


def test_padding_and_colour_codes_go():
    assert texts("\x1b[32mred fox\x1b[0m\x00\nowl") == ("red fox", "owl")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("plain text", "utf-8"),
        ("吾輩は猫である。名前はまだ無い。", "utf-16"),
        ("吾輩は猫である。名前はまだ無い。", "cp932"),
        ("吾輩は猫である。名前はまだ無い。", "euc-jp"),
        ("Мороз и солнце, день чудесный", "cp1251"),
        ("Мороз и солнце, день чудесный", "koi8-r"),
        ("and so on " * 30_000 + "to the café", "cp1252"),
    ],
    ids=lambda value: value[:9],
)
def test_encodings_are_found(upload, text, encoding):
    reading = upload("a.txt", text.encode(encoding))
    assert (reading.corpus.texts, reading.chosen.encoding) == ((text,), encoding)
    assert reading.preview == text[:400].rstrip()


def test_an_encoding_can_be_chosen(upload):
    data = "чай".encode("cp1251")
    assert upload("a.txt", data, encoding="cp1252").preview == "÷àé"
    with pytest.raises(InputError, match="not in the encoding utf-8"):
        upload("a.txt", data, encoding="utf-8")
    with pytest.raises(InputError, match=r"no encoding zip\. Choose from: utf-8"):
        upload("a.txt", data, encoding="zip")


def test_a_doubtful_encoding_is_reported(upload):
    corpus = upload("a.txt", b"\xff" + "Мороз и солнце, день чудесный. ".encode() * 20).corpus
    assert "only a guess" in str(corpus.notes[0])


def test_plain_text_has_no_columns():
    with pytest.raises(InputError, match="not a table"):
        texts("oak\nelm", text_columns="title")
