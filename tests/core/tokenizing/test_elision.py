import pyarrow as pa
import pytest

from lsa_core.tokenizing.elision import lower


@pytest.mark.parametrize(
    ("language", "written", "expected"),
    [
        ("tr", "IŞIK İzmir Irmak 'da ’NİN", "ışık izmir ırmak ' '"),
        ("en", "İzmir i\u0307zmir IRIS 's", "izmir izmir iris 's"),
        ("el", "ΟΔΟΣ οδος Σ", "οδος οδος σ"),
        ("de", "Maße MASSE STRAẞE 's", "maße masse straße '"),
        ("uk", "Обʼєкт", "об'єкт"),
    ],
)
def test_lower(language, written, expected):
    assert lower(pa.array(written.split()), language).to_pylist() == expected.split()
