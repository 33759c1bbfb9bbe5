"""One HTML file that shows an analysis without a server or a network. No Streamlit is needed."""

from lsa_app.report.document import html_report

__all__ = ["html_report"]
