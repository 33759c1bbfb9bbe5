"""From text to tokens, counts, PPMI, SVD and search."""

from lsa_core.corpus import Corpus
from lsa_core.messages import InputError

__all__ = ["Corpus", "InputError"]
