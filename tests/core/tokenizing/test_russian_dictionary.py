import os
import shutil
import subprocess
import sys

import pymorphy3_dicts_ru

from tests.helpers import ROOT

# As on Windows, the bytes that DAWG gives to C++ do not name the file.
UNDER_A_CODE_PAGE = """
import os, sys
import dawg
from lsa_core.tokenizing.russian_dictionary import readings

if sys.platform != "win32":
    sys.getfilesystemencoding = lambda: "cp932"
try:
    dawg.DAWG().load(os.path.join(os.environ["PYMORPHY2_DICT_PATH"], "words.dawg"))
except OSError:
    print(ascii(max(readings("стали"), key=lambda reading: reading.likelihood).base))
"""


def test_the_dictionary_opens_in_a_folder_that_dawg_cannot_name(tmp_path):
    folder = shutil.copytree(pymorphy3_dicts_ru.get_path(), tmp_path / "Иван 山田")
    printed = subprocess.check_output(
        [sys.executable, "-c", UNDER_A_CODE_PAGE],
        cwd=ROOT,
        env=os.environ | {"PYMORPHY2_DICT_PATH": str(folder)},
    )
    assert printed.decode().strip() == ascii("стать")
