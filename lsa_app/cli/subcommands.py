"""`lsa-lab report`, `themes` and `similar`. None imports Streamlit."""

import errno
import glob
import os
import sys
import time
from argparse import Namespace
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from lsa_app.cli.arguments import command_line
from lsa_app.i18n.language import speak, system_language
from lsa_app.state import display
from lsa_app.state.filter_words import filter_in_words
from lsa_app.state.pictured import chosen_sides, compared_in_view, map_in_view
from lsa_core import InputError, Settings, analyze, project, read
from lsa_core.export.coded import coded_sheet
from lsa_core.export.files import write_file
from lsa_core.export.sheets import to_csv, to_xlsx
from lsa_core.query_reading import formula_notices
from lsa_core.reading import Options, read_bytes, read_word_list
from lsa_core.saving.saved import Saved
from lsa_core.settings import PRESETS
from lsa_core.space import Space, usable_space
from lsa_core.stages.theme_definitions import MAX_THEMES
from lsa_core.support.messages import Message, _
from lsa_core.support.progress import Listener, listening, report
from lsa_core.theme_choice import ThemeChoice

_SHEETS = (".xlsx", ".csv")
_INTERRUPTED = 130  # the exit status after Ctrl+C
_PROGRESS_EVERY = 2  # seconds


def run(given: list[str]) -> int:
    """The exit status. A wrong command line exits with 2 from within."""
    speak(language := system_language())
    arguments = command_line().parse_args(given)
    speak(language := arguments.interface_language or language)
    arguments.files = _expanded(arguments.files)
    _check(arguments)
    try:
        with listening(_progress(arguments.quiet)):
            saved = _work(arguments)
            if filter_line := filter_in_words(saved):
                _tell(filter_line)
            for notice in saved.shown().notices:
                _tell(str(notice))
            if arguments.command == "report":
                _report(saved, arguments, language, filter_line)
            elif arguments.command == "themes":
                _themes(saved, arguments)
            else:
                _similar(_space(saved, arguments), arguments)
    except InputError as error:
        _tell(f"lsa-lab: {error}")
        return 1
    except OSError as error:  # no error if the output was closed early, as by `| head`
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows reports the latter
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def _check(arguments: Namespace) -> None:
    """Refuse what is wrong with the command line itself, before any work."""
    try:
        Settings(**{k: v for k, v in _given(arguments, Settings).items() if k != "stop_words"})
    except InputError as error:
        arguments.refuse(str(error))
    if _is_project(arguments) and len(arguments.files) > 1:
        arguments.refuse(_("A project cannot be joined with other files. Give it alone."))
    if _is_project(arguments) and _given(arguments, Options):
        arguments.refuse(_("A project has been read already. Leave out the reading options."))
    if arguments.command == "similar":
        if arguments.top < 1:
            arguments.refuse(_("Ask for one word or more."))
        return
    if arguments.themes is not None and not 1 <= arguments.themes <= MAX_THEMES:
        arguments.refuse(_("The number of themes must be from 1 to {limit}.", limit=MAX_THEMES))
    if arguments.output and any(_same_file(arguments.output, file) for file in arguments.files):
        arguments.refuse(_("The output would replace the text. Choose another name for it."))
    if arguments.command == "themes" and _ending(arguments.output or "") not in ("", *_SHEETS):
        arguments.refuse(_("The table's name must end in .xlsx or .csv."))


def _ending(path: str) -> str:
    return Path(path).suffix.lower()


def _same_file(first: str, second: str) -> bool:
    """Asks the file system, since on Windows and macOS `A.txt` is `a.txt`."""
    try:
        return Path(first).expanduser().samefile(Path(second).expanduser())
    except (OSError, ValueError, RuntimeError):  # no such file
        return False


def _expanded(patterns: list[str]) -> list[str]:
    """Windows' shells leave `*.txt` for the program to expand."""
    names = []
    for pattern in patterns:
        found = [] if os.path.lexists(pattern) else glob.glob(pattern)  # noqa: PTH207
        names += sorted(found) or [pattern]
    return names


def _given(arguments: Namespace, kind: type) -> dict[str, Any]:
    values = {field.name: getattr(arguments, field.name) for field in fields(kind)}
    return {name: value for name, value in values.items() if value is not None}


def _is_project(arguments: Namespace) -> bool:
    return any(_ending(file) == f".{project.EXTENSION}" for file in arguments.files)


def _work(arguments: Namespace) -> Saved:
    """Flags prevail over a preset, and a preset over a project's settings."""
    changes = _given(arguments, Settings)
    if (path := arguments.stop_words) is not None:
        changes["stop_words"] = () if path == "none" else read_word_list(*read_bytes(path))
    if arguments.preset:
        changes = Settings.preset(arguments.preset).chosen() | changes
    if _is_project(arguments):
        saved = project.load_saved(arguments.files[0])
        settings = Settings(**saved.analysis.requested.chosen() | changes)
        saved = replace(saved, analysis=analyze(saved.analysis.corpus, settings))
    else:
        corpus = read(arguments.files, **_given(arguments, Options))
        saved = Saved(analyze(corpus, Settings(**changes)))
    if count := getattr(arguments, "themes", None):
        saved = replace(saved, theme_choice=ThemeChoice(count))
    return saved


def _space(saved: Saved, arguments: Namespace) -> Space:
    """Unless told, the project's or else PPMI. A text that has only the other space gets that."""
    analysis, usual = saved.shown(), display.view_from(saved.view)[display.SPACE]
    kind = arguments.space or PRESETS.get(arguments.preset)
    space, excuse = (analysis.space(kind), None) if kind else usable_space(analysis.stages, usual)
    if excuse:
        _tell(str(excuse))
    return space


def _report(saved: Saved, arguments: Namespace, language: str, filter_line: str) -> None:
    from lsa_app.report import html_report

    space, view = _space(saved, arguments), display.view_from(saved.view)
    if arguments.focus:
        focus = space.vocabulary.name(space.row(arguments.focus))
    else:
        focus = saved.focus if saved.focus in space.vocabulary else ""
    html = html_report(
        *map_in_view(space, view, simple=True),
        focus=focus,
        language=language,
        themes=saved.themes() if arguments.themes else saved.themes_if_any(),
        compare=arguments.compare or compared_in_view(space.stages.corpus, view),
        sides=None if arguments.compare else chosen_sides(space.stages.corpus, view),
        passages=arguments.passages,
        remark=filter_line,
    )
    _write(arguments.output, html.encode(errors="replace"))


def _themes(saved: Saved, arguments: Namespace) -> None:
    """As in the dashboard, the filter changes the shares, but every row is coded."""
    themes = saved.themes()
    if arguments.output:
        sheet = coded_sheet(saved.analysis.themes(themes))
        excel = _ending(arguments.output) == ".xlsx"
        _write(
            arguments.output, to_xlsx(sheet, numbers_as_numbers=True) if excel else to_csv(sheet)
        )
    for name, words, documents, share in themes.table.itertuples(index=False):
        print(f"{_printable(name)}\t{documents}\t{share:.4f}\t{_printable(words)}")
    sys.stdout.flush()


def _write(path: str, data: bytes) -> None:
    write_file(path, data)
    report(Message("Wrote {path}", path=path), 1)


def _similar(space: Space, arguments: Namespace) -> None:
    found = space.arithmetic(arguments.word, arguments.top)
    for notice in formula_notices(space.vocabulary.words, arguments.word):
        _tell(str(notice))
    for word, similarity in found.to_numpy():
        print(f"{_printable(word)}\t{similarity:.4f}")
    sys.stdout.flush()


def _progress(quiet: bool) -> Listener:
    """A line for each stage, and more while it lasts."""
    told: set[str] = set()
    last = 0.0

    def listen(stage: Message, done: float) -> None:
        nonlocal last
        new = str(stage) not in told
        if not quiet and (new or time.monotonic() - last > _PROGRESS_EVERY):
            _tell(str(stage) if new else f"{stage} {done:.0%}")
            told.add(str(stage))
            last = time.monotonic()

    return listen


def _tell(text: str) -> None:
    print(_printable(text), file=sys.stderr, flush=True)


def _printable(text: str) -> str:
    """Without control characters, which a terminal would obey."""
    return "".join(c if c.isprintable() else " " for c in text)
