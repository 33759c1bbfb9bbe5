"""The `lsa-lab` command."""

import importlib
import io
import sys
import threading

from lsa_app.paths import ROOT

_FIRST_MAP_NEEDS = (
    "lsa_app.ui.frame",
    "lsa_app.state.links",
    "lsa_app.views.sidebar",
    "sklearn.manifold",
    "sklearn.cluster",
)


def main() -> None:
    """Run a subcommand or, given nothing but Streamlit's flags, start the dashboard."""
    given = sys.argv[1:]
    _write_utf8()
    if given and (not given[0].startswith("-") or {"-h", "--help", "--version"} & {*given}):
        from lsa_app.cli.subcommands import run

        sys.exit(run(given))

    from streamlit.web import cli

    threading.Thread(target=_warm_up, daemon=True).start()
    # For this computer alone. Streamlit's flags come later, and prevail.
    arguments = ["run", str(ROOT / "app.py"), "--server.address=127.0.0.1", *given]
    cli.main(arguments, prog_name="streamlit")


def _write_utf8() -> None:
    """Windows gives redirected output a code page, which lacks the letters of most languages."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _warm_up() -> None:
    """Import what the first map needs while the browser is still loading.

    The order is app.py's. Two threads that import the same modules in different orders can
    each wait for the other.
    """
    for module in _FIRST_MAP_NEEDS:
        importlib.import_module(module)
