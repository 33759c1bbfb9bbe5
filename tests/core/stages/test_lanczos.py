from lsa_core.stages import lanczos
from tests.helpers import sample


def test_an_iteration_that_runs_out_of_room_says_so(monkeypatch):
    monkeypatch.setattr("lsa_core.stages.decomposition._DENSE_UP_TO", 10)
    assert sample(dimensions=7).space("ppmi").notices == []
    monkeypatch.setattr(lanczos, "_SPARE_VECTORS", 0)
    monkeypatch.setattr(lanczos, "_FEWEST_BLOCKS", 2)
    (notice,) = sample(dimensions=7, window=13).space("ppmi").notices
    assert "approximate" in str(notice)
