"""Install LSA Lab into an environment of its own, once, and run it. `./run` starts this file.

    ./run [ARGUMENTS OF lsa-lab]
    ./run test [ARGUMENTS OF pytest]

The environment is the folder .venv, or the one named by LSA_LAB_VENV. This file uses the standard
library alone, and no syntax so new that an old Python could not say that it is too old.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
OLDEST_PYTHON = (3, 11)
INTERRUPTED = 130  # the exit status after Ctrl+C
# What the `lsa-lab` script does. That script itself stops working when the folder is moved.
START = "from lsa_app.cli.command import main; main()"


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            f"LSA Lab needs Python 3.11 to 3.14, and this is {sys.version.split()[0]}. "
            "Install one from https://www.python.org/downloads/ and try again."
        )
    environment = Path(os.environ.get("LSA_LAB_VENV") or ROOT / ".venv").absolute()
    if arguments[:1] == ["test"]:
        install(environment, for_tests=True)
        pytest = [program(environment, "python"), "-m", "pytest", "-n", "2"]
        return subprocess.call([*pytest, *arguments[1:]], cwd=ROOT)
    install(environment, for_tests=False)
    lsa_lab = [program(environment, "python"), "-P", "-c", START]
    if sys.platform != "win32":  # become the program, so that stopping this process stops it
        os.execv(lsa_lab[0], [*lsa_lab, *arguments])
    return subprocess.call([*lsa_lab, *arguments])


def program(environment: Path, name: str) -> str:
    windows = sys.platform == "win32"
    return str(environment / (f"Scripts/{name}.exe" if windows else f"bin/{name}"))


def install(environment: Path, for_tests: bool) -> None:
    """Do nothing if the same requirements were installed before, to the end."""
    python = program(environment, "python")
    receipt = environment / ("installed-for-tests" if for_tests else "installed")
    wanted = fingerprint()
    if Path(python).exists() and receipt.exists() and receipt.read_bytes() == wanted:
        return
    print(f"Installing into {environment}. This takes a few minutes, once.", file=sys.stderr)
    if not (Path(python).exists() and Path(program(environment, "pip")).exists()):
        step(
            [sys.executable, "-m", "venv", str(environment)],
            "Python could not make an environment. On Debian and Ubuntu, "
            "run `sudo apt install python3-venv` and try again.",
        )
    project = ".[test]" if for_tests else "."
    step(
        [python, "-m", "pip", "install", "--quiet", "-r", "requirements.txt", "-e", project],
        "The installation failed. It needs the internet and Python 3.11 to 3.14. "
        f"To start afresh, delete {environment}.",
    )
    spell_path_in_ascii(environment)
    (environment / "installed").write_bytes(wanted)
    receipt.write_bytes(wanted)


def spell_path_in_ascii(environment: Path) -> None:
    """pip leaves this folder's path in a file as UTF-8, which Python 3.11 reads in the local code
    page. Under a name such as Иван it would not find LSA Lab, or not start at all."""
    for file in environment.glob("**/site-packages/*lsa_lab.pth"):
        file.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n", "ascii")


def fingerprint() -> bytes:
    """Changes when the requirements change or the folder is moved."""
    parts = [(ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml")]
    return hashlib.sha256(b"".join([os.fsencode(ROOT), *parts])).hexdigest().encode()


def step(command: "list[str]", advice: str) -> None:
    # Standard output is kept for the program's results.
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit(advice)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
