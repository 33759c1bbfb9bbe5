from lsa_app.ui.controls import formula
from lsa_app.ui.frame import open_page, refusals
from lsa_app.views.theme_list import theme_overview
from lsa_core.support.messages import _

guest = open_page(
    _("Themes"),
    _("What the documents are about. A document can have several themes. Click one to read them."),
)
with refusals():
    theme_overview(guest)
formula(
    _(
        "Documents are grouped by their LSA and PPMI vectors, and each gets one main theme. It has "
        "a further theme if it uses that theme's own words freely enough, so the shares can add up "
        "to more than 100%. Filler such as *study* or *edition* takes no part."
    ),
    _(
        "Found themes are a first reading, and any text can be divided into some. Read their "
        "passages before you quote a share. For a count that follows a rule you can state, turn a "
        "theme into a word list."
    ),
    _(
        "Once you edit a theme, all of them keep their documents through any change of settings "
        "or word rules."
    ),
)
