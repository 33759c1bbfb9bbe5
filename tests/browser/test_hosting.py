"""What the dashboard does with visitors' text, and how it behaves on a public host."""

import shutil
import sys
import time

import pytest
from playwright.sync_api import expect

from tests.browser.driver import COMMAND, ROOT, serve

# The dashboard, keeping the number of corpora in memory in the file $TALLY.
_COUNTING_SERVER = """
import os, pathlib, threading, time
from lsa_app.cli.command import main
from lsa_core.support import cache
def count():
    while not time.sleep(0.1):
        pathlib.Path(os.environ["TALLY"]).write_text(str(len(cache._shelves)))
threading.Thread(target=count, daemon=True).start()
main()
"""
# The dashboard, keeping in $TALLY how many strings in its memory hold a word that starts with zqx.
_SEARCHING_SERVER = """
import gc, os, pathlib, re, threading, time
from lsa_app.cli.command import main
def secrets():
    marks = {str: re.compile("zq[x][a-z]"), bytes: re.compile(b"zq[x][a-z]")}
    found, things = set(), gc.get_objects()
    while things := gc.get_referents(*things):
        found |= {t[:200] for t in things if type(t) in marks and marks[type(t)].search(t)}
        # The collector does not list tuples and dicts that hold only strings.
        things = [t for t in things if type(t) in (tuple, dict) and not gc.is_tracked(t)]
    return len(found)
def count():
    while not time.sleep(1):
        pathlib.Path(os.environ["TALLY"]).write_text(str(secrets()))
threading.Thread(target=count, daemon=True).start()
main()
"""
_STREAMLIT_RUN = (
    sys.executable,
    "-B",
    "-m",
    "streamlit",
    "run",
    "app.py",
    "--server.address=127.0.0.1",
)


def wait_for(tally, count, seconds=40):
    for _attempt in range(10 * seconds):
        if tally.read_text() == str(count):
            return True
        time.sleep(0.1)
    return False


def test_text_is_private_and_is_forgotten_when_its_visitor_leaves(visit, tmp_path):
    command = (sys.executable, "-c", _COUNTING_SERVER, "--server.disconnectedSessionTTL=1")
    with serve(command, TALLY=str(tally := tmp_path / "tally")) as (address, _process):
        first, second = visit(address).open(), visit(address).open()
        assert "walrus" in first.paste("walrus eats clams\nwalrus naps").labels()
        assert "walrus" not in second.go("Map").page.content()
        assert wait_for(tally, 2)
        second.context.close()
        first.go("Export").context.close()
        assert wait_for(tally, 1)  # the opening sample


def test_forget_my_text_leaves_none_of_her_words_in_memory(visit, tmp_path):
    command = (sys.executable, "-c", _SEARCHING_SERVER)
    with serve(command, TALLY=str(tally := tmp_path / "tally")) as (address, _process):
        dashboard = visit(address).open("tokens").click("Word rules")  # on the shared sample
        dashboard.click("Upload a stop list").upload(("stop.txt", b"zqxstop"))
        dashboard.go("Text").paste("zqxpasted eats clams\nzqxpasted naps")
        dashboard.upload(("zqxname.csv", b"text,zqxcolumn\nzqxword eats,zqxa\nzqxword naps,zqxb"))
        dashboard.type("Focus word", "zqxword").go("Tokens")
        assert b"zqxword" in dashboard.click("Vocabulary").download_table("CSV")
        dashboard.go("Search").type("A word, a phrase", "zqxquery naps").go("Text")
        dashboard.main.locator("textarea").fill("zqxdraft")
        assert not wait_for(tally, 0, seconds=2)
        dashboard.click("Forget my text").click("Forget it", dashboard.page)
        expect(dashboard.main.locator("textarea")).to_be_empty()
        assert wait_for(tally, 0)
        assert "zqx" not in dashboard.go("Tokens").go("Text").page.content()


def test_community_cloud_gets_small_limits_and_the_truth(visit, tmp_path):
    checkout = tmp_path / "app"
    shutil.copytree(ROOT, checkout, ignore=shutil.ignore_patterns(".[!s]*", "__pycache__", "tests"))
    hosting = checkout / "lsa_app" / "server" / "hosting.py"
    hosting.write_text(hosting.read_text().replace("/mount/src/", tmp_path.as_posix()))
    files = set(checkout.rglob("*"))
    with serve(_STREAMLIT_RUN, checkout) as (address, _process):
        dashboard = visit(address).open()
        expect(dashboard.main).to_contain_text("hosted in the US")
        expect(dashboard.main).to_contain_text("3MB per file")
        dashboard.upload(("pets.txt", b"cats chase mice\ndogs chase cats\n"))
    assert set(checkout.rglob("*")) == files


@pytest.mark.parametrize(
    ("command", "base"),
    [(COMMAND, ""), (_STREAMLIT_RUN, "class/lab")],
    ids=["lsa-lab", "streamlit run, under a base path"],
)
def test_the_browser_fetches_plotly_once(visit, command, base):
    with serve((*command, f"--server.baseUrlPath={base}")) as (address, _process):
        dashboard = visit(f"{address}/{base}".rstrip("/")).open("map")
        assert 1e6 < dashboard.plotly_transfer() < 2e6  # compressed
        dashboard.page.reload()
        assert "science" in dashboard.settle().labels()
        assert dashboard.plotly_transfer() == 0
