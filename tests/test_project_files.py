"""The pins, and the direction of imports."""

import re
import tomllib
from importlib.metadata import requires

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.helpers import ROOT


def test_requirements_pin_exactly_what_pyproject_needs():
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    assert all(re.fullmatch(r"==[\w.]+", str(pin.specifier)) for pin in pins)
    versions = {
        canonicalize_name(pin.name): str(pin.specifier)[2:]
        for pin in pins
        if not pin.marker or pin.marker.evaluate()
    }
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    pending, needed = list(map(Requirement, project["dependencies"])), set()
    while pending:
        need = pending.pop()
        name = canonicalize_name(need.name)
        assert need.specifier.contains(versions[name]), need
        if name not in needed:
            needed.add(name)
            for further in map(Requirement, requires(name) or ()):
                extras = need.extras | {""}
                if not further.marker or any(further.marker.evaluate({"extra": e}) for e in extras):
                    pending.append(further)
    assert needed == versions.keys()


def test_the_library_does_not_import_the_dashboard():
    upward = re.compile(r"^\s*(from|import) (streamlit|lsa_app|pages)\b", re.MULTILINE)
    sources = list((ROOT / "lsa_core").rglob("*.py"))
    assert sources
    assert [path for path in sources if upward.search(path.read_text("utf-8"))] == []
