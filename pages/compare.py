from lsa_app.ui.frame import open_page
from lsa_app.views.associations import groups
from lsa_core.support.messages import _

groups(open_page(_("Compare"), ""))
