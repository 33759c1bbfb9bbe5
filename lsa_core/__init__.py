"""From text to tokens, counts, PPMI, SVD and search."""

from lsa_core.analysis import analyze
from lsa_core.corpus import Corpus
from lsa_core.project import load, save
from lsa_core.reading import read
from lsa_core.settings import Settings
from lsa_core.support.messages import InputError

__all__ = ["Corpus", "InputError", "Settings", "analyze", "load", "read", "save"]
