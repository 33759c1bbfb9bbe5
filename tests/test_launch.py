import re
import site
import sys
from pathlib import Path

import pytest

import launch
from tests.helpers import ROOT


class Machine:
    """Stands in for venv, pip and pytest, and records which of them ran."""

    def __init__(self, environment):
        self.environment, self.ran, self.failing = environment, [], None

    def call(self, command, **_options):
        module = command[2]
        self.ran.append(f"pip {command[-1]}" if module == "pip" else module)
        if module == "venv":  # without ensurepip, it leaves a Python behind but no pip
            for name in ["python"] if self.failing == "venv" else ["python", "pip"]:
                path = Path(launch.program(self.environment, name))
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch()
        return int(module == self.failing)


@pytest.fixture
def machine(monkeypatch, tmp_path):
    for name in ("requirements.txt", "pyproject.toml"):
        (tmp_path / name).write_text("old")
    made = Machine(tmp_path / ".venv")
    monkeypatch.delenv("LSA_LAB_VENV", raising=False)
    monkeypatch.setattr(launch, "ROOT", tmp_path)
    monkeypatch.setattr(launch, "subprocess", made)
    return made


def test_it_installs_once_and_again_when_the_pins_change(machine, tmp_path):
    for for_tests in (False, False, True, True, False):
        launch.install(machine.environment, for_tests)
    assert machine.ran == ["venv", "pip .", "pip .[test]"]
    (tmp_path / "requirements.txt").write_text("new")
    machine.failing = "pytest"
    assert launch.main(["test"]) == 1
    assert machine.ran[3:] == ["pip .[test]", "pytest"]


@pytest.mark.parametrize(("failing", "advice"), [("venv", "python3-venv"), ("pip", "internet")])
def test_a_failed_step_is_explained_and_tried_again(machine, failing, advice):
    machine.failing = failing
    with pytest.raises(SystemExit, match=advice):
        launch.main(["test"])
    failed, machine.ran, machine.failing = machine.ran[-1], [], None
    assert launch.main(["test"]) == 0
    assert machine.ran[0] == failed


def test_the_path_to_the_clone_is_readable_in_any_code_page(machine, monkeypatch, tmp_path):
    packages = machine.environment / "Lib" / "site-packages"
    packages.mkdir(parents=True)
    clone = tmp_path / "Иван's 山田"
    (file := packages / "_editable_impl_lsa_lab.pth").write_text(str(clone), "utf-8")
    monkeypatch.setattr(launch, "ROOT", clone)
    monkeypatch.setattr(launch, "fingerprint", lambda: b"")
    monkeypatch.setattr(sys, "path", [*sys.path])
    launch.install(machine.environment, for_tests=False)
    site.addsitedir(str(packages))
    assert file.read_bytes().isascii() and sys.path[-1] == str(clone)


def test_an_old_python_is_told_so(machine, monkeypatch):
    monkeypatch.setattr(launch, "OLDEST_PYTHON", (3, sys.version_info.minor + 1))
    with pytest.raises(SystemExit, match="needs Python"):
        launch.main([])
    assert machine.ran == []


def test_ci_calls_the_readme_s_test_command():
    readme = (ROOT / "README.md").read_text("utf-8")
    [command] = re.findall(r"^(.*?) +# run the tests$", readme, re.MULTILINE)
    assert command in (ROOT / ".ci" / "run").read_text("utf-8").splitlines()
