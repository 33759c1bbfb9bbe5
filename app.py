"""LSA Lab's entry point: navigation and the shared sidebar."""

from lsa_app.frame import frame
from lsa_app.links import open_link
from lsa_app.navigation import navigate
from lsa_app.sidebar import sidebar

with frame() as guest:
    page = navigate()
    open_link(guest)
    guest.settle()
    sidebar(guest)
    page.run()
