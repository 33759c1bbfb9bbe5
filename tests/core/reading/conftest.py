import pytest

from lsa_core.reading import Options, read_files


@pytest.fixture(scope="session")
def upload():
    """Read one file, given as text or bytes."""

    def read_one(name, content, **options):
        data = content.encode() if isinstance(content, str) else content
        return read_files([(name, data)], Options(**options))

    return read_one


@pytest.fixture
def one_megabyte(monkeypatch):
    monkeypatch.setenv("LSA_LAB_MAX_TEXT_MB", "1")
