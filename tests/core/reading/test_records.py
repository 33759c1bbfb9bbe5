import pytest

from lsa_core import InputError


@pytest.mark.parametrize(
    "text",
    [
        '{"n":1.50,"text":"red fox"}\n\n{"text":null}\n{"by":{"city":"Oslo"},"text":"owl"}\n',
        '[{"n":1.50,"text":"red fox"},\n{},{"text":"owl","by":{"city":"Oslo"}}]',
        '{"data":[{"n":1.50,"text":"red fox"},{},{"text":"owl\\ud83d","by":{"city":"Oslo"}}]}',
    ],
)
def test_json_records(upload, text):
    corpus = upload("a.jsonl", text, label_column="n", group_column="by.city").corpus
    assert (corpus.texts, corpus.blank) == (("red fox", "owl"), 1)
    assert (corpus.labels, corpus.groups) == (("1.50", ""), ("", "Oslo"))


@pytest.mark.usefixtures("one_megabyte")
def test_json_values_are_counted_before_they_are_built(upload):
    with pytest.raises(InputError, match="too many values"):
        upload("a.json", '{"a":[' + "{}," * 50_000 + "{}]}")
