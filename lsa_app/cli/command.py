"""The `lsa-lab` command."""

import importlib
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
    if given and (not given[0].startswith("-") or {"-h", "--help"} & {*given}):
        from lsa_app.cli.subcommands import run

        sys.exit(run(given))

    from streamlit.web import cli

    threading.Thread(target=_warm_up, daemon=True).start()
    # For this computer alone. Streamlit's flags come later, and prevail.
    arguments = ["run", str(ROOT / "app.py"), "--server.address=127.0.0.1", *given]
    cli.main(arguments, prog_name="streamlit")


def _warm_up() -> None:
    """Import what the first map needs while the browser is still loading.

    The order is app.py's. Two threads that import the same modules in different orders can
    each wait for the other.
    """
    for module in (
        "lsa_app.ui.frame",
        "lsa_app.state.links",
        "lsa_app.views.sidebar",
        "sklearn.manifold",
        "sklearn.cluster",
    ):
        importlib.import_module(module)
