"""The pins, and the names of files. `lint-imports` checks the direction of imports."""

import re
import tomllib
from collections import Counter
from importlib.metadata import requires

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.helpers import ROOT


def test_requirements_pin_exactly_what_pyproject_needs():
    lines = (ROOT / "requirements.txt").read_text("utf-8").splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    assert all(re.fullmatch(r"==[\w.]+", str(pin.specifier)) for pin in pins)
    versions = {
        canonicalize_name(pin.name): str(pin.specifier)[2:]
        for pin in pins
        if not pin.marker or pin.marker.evaluate()
    }
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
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


def test_no_two_modules_share_a_name():
    names = Counter(path.name for path in ROOT.glob("lsa_*/**/*.py"))
    assert [name for name, count in names.items() if count > 1] == ["__init__.py"]


@pytest.mark.parametrize("package", ["core", "app"])
def test_tests_mirror_the_source(package):
    across_modules = {"test_reference.py", "test_pages.py"}
    tests = ROOT / "tests" / package
    for path in tests.rglob("test_*.py"):
        module = path.relative_to(tests).with_name(path.name.removeprefix("test_"))
        assert path.name in across_modules or (ROOT / f"lsa_{package}" / module).exists(), path
