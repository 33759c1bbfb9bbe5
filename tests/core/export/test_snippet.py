import subprocess
import sys

import pytest

from lsa_core import Corpus, Settings, analyze, read, save
from lsa_core.export import snippet
from tests.core.export.cases import hostile
from tests.helpers import ROOT, SAMPLES


@pytest.mark.parametrize("source", ["sample", "file", "text", "project"])
def test_the_snippet_repeats_the_analysis(tmp_path, source):
    if source == "sample":
        analysis = analyze(read(SAMPLES / "titles.csv"), Settings.preset("textbook-lsa"))
        origin = snippet.from_sample("titles")
    elif source == "file":
        (tmp_path / "it's.csv").write_text("a,b\nant bee,cat dog\nelk fox,cat ant\nbee,ant elk\n")
        analysis = analyze(Corpus(["cat dog", "cat ant", "ant elk"]))
        options = {"text_columns": ("b",), "header": True, "sheet": None}
        origin = snippet.from_files(["it's.csv"], options)
    else:
        save(analysis := hostile(), tmp_path / "p.lsa")
        origin = snippet.from_text(analysis.corpus)
        origin = snippet.from_project("p.lsa") if source == "project" else origin
    space, word = analysis.space("lsa"), analysis.vocabulary[2]
    code = snippet.snippet(analysis, origin, "lsa", word)
    assert len(code) < 2_500
    script = f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{code}".encode()
    run = subprocess.run(
        [sys.executable, "-Xutf8"], input=script, cwd=tmp_path, capture_output=True
    )
    expected = f"{space.singular_values[:10]}\n{space.neighbours(word)}\n"
    assert run.stdout.decode().splitlines() == expected.splitlines(), run.stderr
