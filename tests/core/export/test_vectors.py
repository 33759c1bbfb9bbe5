import io

import numpy as np
import pytest

from lsa_core.export import vectors
from tests.helpers import plain


def test_gensim_loads_the_vectors(tmp_path, monkeypatch):
    models = pytest.importorskip("gensim.models")
    monkeypatch.setattr(vectors, "_BATCH", 5)
    rules = {"phrases": ["new york"], "merge": {"elk": "new_york", "fox": "狐"}}
    space = plain("new york ant bee / elk ant fox / bee fox", dimensions=2, **rules).space("lsa")
    (tmp_path / "v.txt").write_bytes(vectors.word2vec_text(space))
    loaded = models.KeyedVectors.load_word2vec_format(tmp_path / "v.txt")
    assert loaded.index_to_key == ["new_york_", "ant", "bee", "new_york", "狐"]
    assert (loaded.vectors == space.word_vectors.astype(np.float32)).all()
    assert loaded.similarity("ant", "狐") == pytest.approx(space.similarity("ant", "狐"), abs=1e-6)


def test_projector_files_line_up():
    space = plain("ant bee ant / bee cat", dimensions=2).space("lsa")
    assert vectors.projector_metadata(space) == b"word\tcount\nant\t2\nbee\t2\ncat\t1\n"
    numbers = np.loadtxt(io.BytesIO(vectors.projector_vectors(space)), delimiter="\t")
    assert numbers == pytest.approx(space.word_vectors, abs=1e-6)
