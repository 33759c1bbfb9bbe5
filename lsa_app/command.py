"""The `lsa-lab` command."""

import sys

from lsa_app.paths import ROOT


def main() -> None:
    """Start the dashboard for this computer alone. Streamlit's flags pass through and prevail."""
    from streamlit.web import cli

    arguments = ["run", str(ROOT / "app.py"), "--server.address=127.0.0.1", *sys.argv[1:]]
    cli.main(arguments, prog_name="streamlit")
