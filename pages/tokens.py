from lsa_app.state import display
from lsa_app.ui.controls import formula, tabs
from lsa_app.ui.frame import open_page
from lsa_app.views.kept_and_dropped import dropped_words, vocabulary
from lsa_app.views.marked_documents import marked_documents
from lsa_app.views.word_rules import word_rules
from lsa_core.support.messages import _

guest = open_page(
    _("Tokens"),
    _("The text is split into words. Shaded words are counted; faint ones are dropped."),
)
sections = {
    "documents": (_("Documents"), marked_documents),
    "vocabulary": (_("Vocabulary"), vocabulary),
    "dropped": (_("Dropped words"), dropped_words),
    "rules": (_("Word rules"), word_rules),
}
with tabs(display.TOKENS_TAB, sections) as section:
    section(guest)
formula(
    _(
        "Each token is brought to one spelling and to its base form. Your phrases and merges apply "
        "next. Then stop words, unwanted parts of speech, ignored words and rare words are "
        "dropped. Search queries pass through the same steps."
    )
)
