from collections.abc import Callable
from functools import partial

from lsa_app.state import display
from lsa_app.state.visitor import Visitor
from lsa_app.ui.controls import formula, tabs
from lsa_app.ui.frame import open_page, refusals
from lsa_app.views.associations import groups, network
from lsa_app.views.count_tables import document_matrix, pair_matrix
from lsa_core.support.messages import _

guest = open_page(
    _("Co-occurrence"),
    _("Which words stand near each other, and how often. Click a cell to read its passages."),
)
sections: dict[str, tuple[str, Callable[[Visitor], None]]] = {
    "words": (_("Word × word"), partial(pair_matrix, matrix="cooccurrence")),
    "documents": (_("Word × document"), document_matrix),
    "network": (_("Network"), network),
    "groups": (_("Groups"), groups),
}
with tabs(display.COUNTS_TAB, sections) as section, refusals():
    section(guest)
formula(
    _(
        "A window of L kept words slides along each document, and every pair inside it adds 1 to "
        "C. If nearer words count more, a pair at distance d adds (L − d + 1) / L instead."
    ),
    _(
        "Groups are compared by the log-odds of each word inside and outside the group, with the "
        "whole text as a prior, divided by its standard error."
    ),
)
