import pytest

from benchmarks.readers import make_zip
from lsa_core import InputError
from lsa_core.reading import read_files
from tests.core.reading.cases import TREES


@pytest.mark.usefixtures("one_megabyte")
def test_files_share_the_limit():
    half = ("a.txt", b"a" * 600_000)
    with pytest.raises(InputError, match="limit of 1 MB"):
        read_files([half, half])
    assert len(read_files([half, ("b.txt", half[1] * 2)]).problems) == 1


def test_bad_files_are_named_and_the_rest_are_read():
    locked = bytearray(make_zip({"a.txt": "secret"}))
    locked[locked.index(b"PK\x01\x02") + 8] |= 1
    nested = make_zip({"inner.zip": make_zip({"a.txt": "fir"}), "b.txt": "ash"})
    reading = read_files([("locked.zip", bytes(locked)), TREES, ("outer.zip", nested)])
    assert reading.corpus.texts == ("oak", "elm", "ash")
    assert list(map(str, reading.problems)) == [
        "locked.zip could not be read. It is protected by a password. Save a copy without one.",
        "inner.zip could not be read. It is an archive inside an archive. Unpack it first.",
    ]
