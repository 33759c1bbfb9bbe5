from lsa_app.frame import open_page

open_page("", "")
