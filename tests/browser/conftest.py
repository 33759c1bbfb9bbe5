import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import Error

from tests.browser.driver import Dashboard, chromium, serve


@pytest.fixture(scope="session")
def server():
    """The address of a dashboard that all browser tests share."""
    with serve() as (address, _process):
        yield address


@pytest.fixture(scope="session")
def browser():
    with ExitStack() as stack:
        try:
            launched = stack.enter_context(chromium())
        except Error:
            if os.environ.get("CI"):
                raise
            pytest.skip("no Chromium: install it, or run `playwright install chromium`")
        yield launched


@pytest.fixture
def visit(browser, server):
    """Makes visitors, each in a fresh profile. Options go to Playwright's `new_context`."""
    visitors = []

    def arrive(address=server, **options):
        visitors.append(Dashboard(browser, address, **options))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.context.close()


@pytest.fixture
def dashboard(visit):
    return visit().open()
