"""The `lsa-lab` command."""

import sys

from lsa_app.paths import ROOT


def main() -> None:
    """Run a subcommand or, given nothing but Streamlit's flags, start the dashboard."""
    given = sys.argv[1:]
    if given and (not given[0].startswith("-") or {"-h", "--help"} & {*given}):
        from lsa_app.subcommands import run

        sys.exit(run(given))

    from streamlit.web import cli

    # For this computer alone. Streamlit's flags come later, and prevail.
    arguments = ["run", str(ROOT / "app.py"), "--server.address=127.0.0.1", *given]
    cli.main(arguments, prog_name="streamlit")
