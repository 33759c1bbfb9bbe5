import random
import shutil
import subprocess
import sys

import pymorphy3
import pymorphy3_dicts_ru

from lsa_core.tokenizing.russian_files import RussianFiles
from tests.helpers import ROOT

# As on Windows, the bytes that DAWG gives to C++ do not name the file.
UNDER_A_CODE_PAGE = """
import os, sys
import dawg, pymorphy3_dicts_ru
from lsa_core.tokenizing.russian_dictionary import readings

pymorphy3_dicts_ru.get_path = lambda: sys.argv[1]
if sys.platform != "win32":
    sys.getfilesystemencoding = lambda: "cp932"
try:
    dawg.DAWG().load(os.path.join(sys.argv[1], "words.dawg"))
except OSError:
    print(ascii(max(readings("стали"), key=lambda reading: reading.likelihood).base))
"""


def test_the_dictionary_opens_in_a_folder_that_dawg_cannot_name(tmp_path):
    folder = shutil.copytree(pymorphy3_dicts_ru.get_path(), tmp_path / "Иван 山田")
    printed = subprocess.check_output([sys.executable, "-c", UNDER_A_CODE_PAGE, folder], cwd=ROOT)
    assert printed.decode().strip() == ascii("стать")


def test_the_files_read_as_pymorphy3_reads_them():
    ours, analyzer = RussianFiles(), pymorphy3.MorphAnalyzer()
    cases = analyzer.TagClass.RARE_CASES
    last = len(analyzer.dictionary.paradigms) - 1
    for paradigm in [0, last, *random.Random(0).sample(range(last), 400)]:
        expected = [
            (prefix, suffix, str(tag), tag.POS, tag.grammemes, cases.get(tag.case, tag.case))
            for prefix, tag, suffix in analyzer.dictionary.build_paradigm_info(paradigm)
        ]
        found = [(*form, form.part, form.marks, form.case) for form in ours.table(paradigm)]
        assert found == expected
    for word in ("стали", "ежик", "все", "наилучший", "получше"):
        found = {
            (spelling, ours.table(paradigm)[place].tag)
            for spelling, places in ours.spellings(word)
            for paradigm, place in places
        }
        assert found == {(one.word, str(one.tag)) for one in analyzer.parse(word)}
    likeliest = analyzer.parse("стали")[0]
    assert ours.share("стали", str(likeliest.tag)) == likeliest.score
