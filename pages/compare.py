from lsa_app.ui.controls import formula
from lsa_app.ui.frame import open_page
from lsa_app.views.comparing.column_and_view import comparison
from lsa_core.support.messages import _

guest = open_page(
    _("Compare"),
    _("Who says what, and when. Click a share or a point to read the passages that it counts."),
)
comparison(guest)
formula(
    _(
        "A share counts documents, however often each uses the word. Long documents hold more "
        "words, so documents are sorted into strata s of like length. If groups made no "
        "difference, the count X in a group would be a sum of hypergeometric draws: n of a "
        "stratum's N documents are in the group, and m have the word. p is the exact chance of "
        "the count k or more."
    ),
    _(
        "Many words are tested, so p becomes q by Benjamini and Hochberg's method. Beyond chance "
        "means q ≤ 0.05 for words and q ≤ 0.025 for themes. Sentences from one row count as one "
        "document in the tests."
    ),
    _(
        "Rises and falls are found by Mantel's test in the same strata. Bands are Wilson "
        "intervals. The map is a correspondence analysis: an SVD of how far the groups' counts "
        "are from equal shares."
    ),
    latex=[r"p = P(X \ge k), \quad X = \sum_s \mathrm{Hypergeometric}(N_s, m_s, n_s)"],
)
