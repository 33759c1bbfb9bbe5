def test_a_question_heads_its_answers(upload):
    text = "What did you like?\nThe sea\nGood food\n"
    assert upload("a.csv", text).corpus.texts == ("The sea", "Good food")
    assert len(upload("a.csv", text, header=False).corpus) == 3


def test_a_header_can_be_insisted_on(upload):
    assert upload("a.txt", "Bücher\nDune\nEmma", header=True).columns == ("Bücher",)


def test_a_missing_number_does_not_make_a_header(upload):
    corpus = upload("a.tsv", "n/a\tred fox\n2\tblue whale\n3\tgrey owl").corpus
    assert corpus.texts == ("red fox", "blue whale", "grey owl")


def test_columns_with_one_name_or_none_are_told_apart(upload):
    assert upload("a.csv", "text,text,\nred fox,owl,elk\n").columns == ("text", "text (B)", "C")
