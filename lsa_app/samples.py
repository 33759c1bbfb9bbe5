"""The texts that come with the dashboard. Share links hold their keys, so keys never change."""

from typing import NamedTuple

from lsa_app.paths import ASSETS
from lsa_core import Corpus, Settings, read
from lsa_core.settings import SpaceKind
from lsa_core.support.messages import Message
from lsa_core.support.once import once

_WRITTEN = Message("This sample was written for LSA Lab by a language model.")


class Sample(NamedTuple):
    file: str
    title: Message
    credit: Message
    settings: Settings = Settings()
    space: SpaceKind = "ppmi"


SAMPLES = {
    "titles": Sample("titles.csv", Message("Textbook titles"), _WRITTEN),
    "sentence": Sample(
        "sentence.txt",
        Message("One Japanese sentence"),
        Message("A classroom example, small enough to check by hand."),
        Settings.preset("textbook-ppmi"),
    ),
    "nine": Sample(
        "nine.txt",
        Message("Nine documents"),
        Message("The index words of the example by Deerwester and colleagues (1990)."),
        Settings(word_form="surface", weighting="count"),
        "lsa",
    ),
    "japanese": Sample("japanese.csv", Message("Everyday Japanese"), _WRITTEN),
    "russian": Sample("russian.csv", Message("Everyday Russian"), _WRITTEN),
    "reviews": Sample("reviews.csv", Message("Hotel reviews"), _WRITTEN),
}
OPENING = "titles"


@once
def sample_corpus(key: str) -> Corpus:
    return read(ASSETS / "samples" / SAMPLES[key].file, encoding="utf-8")
