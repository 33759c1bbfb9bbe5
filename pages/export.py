from lsa_app.state import display
from lsa_app.ui.controls import tabs
from lsa_app.ui.frame import open_page, refusals
from lsa_app.views.export_data import data, python
from lsa_app.views.export_share import share
from lsa_core.support.messages import _

guest = open_page(
    _("Export"),
    _("Hand on your work as a link, a project file or a report, or take the numbers elsewhere."),
)
sections = {
    "share": (_("Share and save"), share),
    "data": (_("Tables and vectors"), data),
    "python": ("Python", python),
}
with tabs(display.EXPORT_TAB, sections) as section, refusals():
    section(guest)
