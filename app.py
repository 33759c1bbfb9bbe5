"""LSA Lab's entry point: navigation and the shared sidebar."""

from lsa_app.state.links import open_link
from lsa_app.ui.frame import frame
from lsa_app.ui.navigation import navigate
from lsa_app.views.sidebar import sidebar

with frame() as guest:
    page = navigate()
    open_link(guest)
    guest.settle()
    sidebar(guest)
    page.run()
