import pyarrow as pa


def test_a_title_labels_a_longer_text_and_follows_its_sentences(upload):
    text = "title,abstract\nCats,They nap all day. They hunt mice.\nOwls,They fly by night.\n"
    assert upload("a.csv", text, unit="sentence").corpus.labels == ("Cats", "Cats", "Owls")


def test_joined_rows_keep_only_the_values_that_they_share(upload):
    corpus = upload("a.csv", "id,text,year\n1,red fox,2020\n2,owl,2020", unit="file").corpus
    assert corpus.columns.to_dict("list") == {"id": [""], "year": ["2020"]}


def test_a_long_cell_is_not_copied_for_every_sentence(upload):
    data = f"text,note\n{'Go on. ' * 1_000},{'x' * 50_000}"
    corpus = upload("a.csv", data, text_columns="text", unit="sentence").corpus
    before = pa.total_allocated_bytes()
    notes = corpus.columns["note"]
    assert pa.total_allocated_bytes() - before < 1_000_000
    assert (len(notes), notes[999]) == (1_000, "x" * 50_000)
