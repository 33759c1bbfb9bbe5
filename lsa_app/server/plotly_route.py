"""Serves Plotly's 5 MB script so that a browser fetches it once.

Streamlit's own routes would let no browser keep it, and would read and compress it anew for each.
"""

import gzip
from functools import cache
from importlib.metadata import version

from starlette.requests import Request
from starlette.responses import Response

from lsa_core.charts.plotly_script import plotly_script
from lsa_core.support.once import once

_HEADERS = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
_COMPRESSION = 2  # level 5 takes twice as long to save a tenth


@cache
def plotly_path() -> str:
    """Below the dashboard's address. A proxy that is set up for Streamlit passes `component/`."""
    return f"component/plotly-{version('plotly')}/plotly.min.js"


def send_plotly(request: Request) -> Response:
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        content, headers = _compressed(), _HEADERS | {"Content-Encoding": "gzip"}
    else:
        content, headers = plotly_script(), _HEADERS
    return Response(content, media_type="text/javascript", headers=headers)


@once
def _compressed() -> bytes:
    return gzip.compress(plotly_script(), _COMPRESSION)
