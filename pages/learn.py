from lsa_app.lessons.course import course
from lsa_app.ui.frame import open_page
from lsa_core.support.messages import _

course(
    open_page(
        _("Learn"),
        _("Choose a lesson and make a prediction. Then test it with the live picture."),
    )
)
