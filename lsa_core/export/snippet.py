"""An analysis as Python source. Users' text enters it only through `repr`."""

from collections.abc import Mapping, Sequence
from pprint import pformat
from textwrap import indent

from lsa_core.analysis import Analysis
from lsa_core.corpus import Corpus
from lsa_core.saving.stored_corpus import document_lists
from lsa_core.tokenizing.stop_words import built_in_stop_words

_INLINE_BYTES = 5_000

# Where the corpus comes from: the imports it needs, and an expression for it.
Origin = tuple[list[str], str]


def from_sample(key: str) -> Origin:
    return ["from lsa_app.samples import sample_corpus"], f"sample_corpus({key!r})"


def from_files(names: Sequence[str], options: Mapping[str, object]) -> Origin:
    given = [f"{name}={value!r}" for name, value in options.items() if value is not None]
    return [], _call("lsa_core.read", [repr(names[0] if len(names) == 1 else [*names]), *given])


def from_project(name: str) -> Origin:
    return [], f"lsa_core.load({name!r}).corpus"


def from_text(corpus: Corpus) -> Origin | None:
    """None where the text is too long to write out."""
    if corpus.size + 4 * len(corpus) > _INLINE_BYTES:
        return None
    columns = [
        f"{name}={_literal(list(column))}" for name, column in document_lists(corpus).items()
    ]
    return [], _call("lsa_core.Corpus", columns)


def snippet(analysis: Analysis, origin: Origin, kind: str, word: str) -> str:
    """Prints the singular values of the space `kind`, and the neighbours of `word`."""
    imports, corpus = origin
    values = {name: _literal(value) for name, value in analysis.settings.chosen().items()}
    language, stop_words = analysis.stages.tokens.language, analysis.stages.words.filter.stop_words
    built_in = built_in_stop_words(language)
    if built_in and stop_words[: len(built_in)] == built_in:
        imports = [*imports, "from lsa_core.tokenizing.stop_words import built_in_stop_words"]
        more = stop_words[len(built_in) :]
        values["stop_words"] = f"built_in_stop_words({language!r})"
        values["stop_words"] += f" + {_literal(more)}" if more else ""
    settings = _call("lsa_core.Settings", [f"{name}={value}" for name, value in values.items()])
    lines = [
        "import lsa_core",
        *imports,
        "",
        f"corpus = {corpus}",
        f"settings = {settings}",
        "analysis = lsa_core.analyze(corpus, settings)",
        f"space = analysis.space({kind!r})",
        "",
        "print(space.singular_values[:10])",
        f"print(space.neighbours({word!r}))",
    ]
    return "\n".join(lines) + "\n"


def _literal(value: object) -> str:
    return pformat(value, width=80, compact=True).replace("\n", "\n   ")


def _call(function: str, arguments: Sequence[str]) -> str:
    if len(line := f"{function}({', '.join(arguments)})") <= 80 and "\n" not in line:
        return line
    listed = "".join(f"{argument},\n" for argument in arguments)
    return f"{function}(\n{indent(listed, '    ')})"
