"""The map and search say what they did, where the visitor is looking."""

from playwright.sync_api import expect

from tests.browser.driver import centre

QUERY = "A word, a phrase, or a − b + c"
PHONE = {"viewport": {"width": 390, "height": 640}}
# Two subjects with no word in common, which a map puts at opposite ends.
TWO_SUBJECTS = """cat dog pet
dog pet vet
cat vet fur
pet fur dog
tax law fee
law fee court
tax court judge
fee judge law"""


def test_search_names_what_it_drops_and_tells_formulas_from_prose(visit):
    visitor = visit().open("search").type(QUERY, "not physics 22")
    expect(visitor.main).to_contain_text("Left out of the query (stop word): not")
    expect(visitor.main).to_contain_text("Left out of the query (has digits): 22")
    expect(visitor.type(QUERY, "physics－poetry").main).to_contain_text("Nearest to")
    visitor.type(QUERY, "Modern physics - a history of quantum theory")
    expect(visitor.main).to_contain_text("Nearest documents")
    expect(visitor.main).not_to_contain_text("several words")


def test_zoom_goes_to_the_words_when_the_centre_is_empty(dashboard):
    dashboard.paste(TWO_SUBJECTS).go("Map").more("Directions")
    for _press in range(6):
        assert dashboard.click("+").labels()


def test_clearing_the_selection_restores_the_map(visit):
    visitor = visit().open("map").click("Lasso")
    (x, y), mouse = centre(visitor.frame()), visitor.page.mouse
    mouse.move(x - 200, y - 120)
    mouse.down()
    for corner in ((x + 200, y - 120), (x + 200, y + 120), (x - 200, y + 120)):
        mouse.move(*corner, steps=4)
    mouse.up()
    outline = visitor.settle().main.locator(".selectionlayer path")
    faded = visitor.main.locator('.scatterlayer .point[style*="opacity: 0.14"]')
    assert outline.count()
    assert faded.count()
    visitor.click("Clear the selection")
    assert (outline.count(), faded.count()) == (0, 0)


def test_a_hidden_cluster_stays_hidden_after_a_click(visit):
    visitor = visit().open("map")
    visitor.main.locator(".legendtoggle").first.click()
    hidden = visitor.main.locator('.legend .traces[style*="opacity: 0.5"]')
    expect(hidden).to_have_count(1)
    visitor.click_at(next(iter(visitor.settle().labels().values())))
    expect(visitor.main).to_contain_text("Similar to")
    assert hidden.count() == 1


def test_the_network_names_dots_until_it_is_full(visit):
    visitor = visit().open("cooccurrence").click("Network")
    visitor.main.get_by_role("slider").press("End")
    expect(visitor.settle().main.get_by_test_id("stSlider")).to_contain_text("150")
    dots = visitor.main.locator(".scatterlayer .point").count()
    assert dots > 180
    assert len(visitor.labels()) >= 0.85 * dots


def test_a_cell_of_a_document_opens_it_in_view(visit):
    visitor = visit().open("cooccurrence").click("Word × document")
    visitor.click_at(visitor.frame())
    expect(visitor.page.locator(".lsa-document")).to_be_in_viewport()


def test_a_phone_shows_a_bad_upload_the_chosen_page_and_a_result(visit):
    visitor = visit(**PHONE).open()
    for _attempt in range(2):
        visitor.main.get_by_test_id("stFileUploader").scroll_into_view_if_needed()
        expect(visitor.main.locator("h1")).not_to_be_in_viewport()
        visitor.upload(("broken.docx", b"PK\x03\x04 cut short"))
        expect(visitor.main.get_by_text("previous work is unchanged")).to_be_in_viewport(ratio=1)
        visitor.page.wait_for_timeout(500)  # for the scrolling to end

    visitor.page.get_by_test_id("stExpandSidebarButton").click()
    visitor.page.get_by_test_id("stSidebarNavLink").get_by_text("Search").click()
    expect(visitor.settle().sidebar).to_have_attribute("data-collapsed", "true")

    visitor.type(QUERY, "physics - poetry")
    expect(visitor.main.locator(".lsa-word").nth(5)).to_be_in_viewport()


def test_a_wrong_encoding_is_refused_in_view(visit):
    visitor = visit(viewport={"width": 1280, "height": 600}).open()
    visitor.upload(("notes.txt", "кошка пьёт молоко\nсобака пьёт воду\n".encode("cp1251") * 9))
    if not visitor.page.get_by_role("combobox", name="Encoding").is_visible():
        visitor.main.get_by_test_id("stExpander").first.locator("summary").click()
    visitor.settle().choose("Encoding", "utf-8")
    expect(visitor.main.get_by_text("previous work is unchanged")).to_be_in_viewport(ratio=1)
