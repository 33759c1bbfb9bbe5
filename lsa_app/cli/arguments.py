"""The command line's grammar. Each reading option and each setting is a flag of the same name."""

from argparse import ArgumentParser, BooleanOptionalAction
from importlib.metadata import version
from typing import Any

from lsa_app.i18n.language import LANGUAGES
from lsa_app.i18n.names import SETTINGS
from lsa_core.reading import DUPLICATES, UNITS
from lsa_core.settings import CHOICES, PARTS_OF_SPEECH, PRESETS, RANGES, SWITCHES
from lsa_core.space import KINDS
from lsa_core.support.messages import _

_USAGE = """lsa-lab [STREAMLIT FLAGS]
       lsa-lab report FILE... -o OUT.html [OPTIONS]
       lsa-lab themes FILE... -o coded.xlsx [OPTIONS]
       lsa-lab similar FILE WORD [OPTIONS]"""


def command_line() -> ArgumentParser:
    parser = ArgumentParser(
        "lsa-lab",
        _USAGE,
        _(
            "Turn text into word maps. With no command, start the "
            "dashboard on 127.0.0.1. Streamlit's flags, such as --server.port=8600, pass through."
        ),
        _("Exit status: 0 on success, 1 if the input cannot be used, 2 for a wrong command line."),
    )
    parser.add_argument(
        "--version",
        action="version",
        version=f"lsa-lab {version('lsa-lab')}",
        help=_("Show the version"),
    )
    commands = parser.add_subparsers(dest="command", required=True, prog="lsa-lab")

    def command(name: str, usage: str, about: str, files: int | str) -> ArgumentParser:
        made = commands.add_parser(
            name,
            usage=f"lsa-lab {name} {usage} [OPTIONS]",
            help=about,
            description=about,
        )
        made.set_defaults(refuse=made.error)
        made.add_argument(
            "files", nargs=files, metavar="FILE", help=_("A text, a table or a project (.lsa)")
        )
        return made

    report = command(
        "report", "FILE... -o OUT.html", _("Write an HTML report that works offline"), "+"
    )
    report.add_argument("-o", "--output", required=True, metavar="OUT.html", help=_("The report"))
    report.add_argument("--focus", metavar="WORD", help=_("Focus word"))
    similar = command("similar", "FILE WORD", _("Print a word's neighbours with their cosines"), 1)
    similar.add_argument("word", metavar="WORD", help=_("A word, or a sum such as a - b + c"))
    similar.add_argument("-n", "--top", type=int, default=10, metavar="N", help=_("How many"))
    about = _("Print the themes, and write the table with a column for each")
    themes = command("themes", "FILE... -o coded.xlsx", about, "+")
    themes.add_argument("-o", "--output", metavar="OUT", help=_("The table, as .xlsx or .csv"))
    report.add_argument("--compare", metavar="COLUMN", help=_("The column to compare by"))
    report.add_argument("--passages", action="store_true", help=_("Quote typical passages"))
    for each in (report, themes):
        each.add_argument("--themes", type=int, metavar="N", help=_("Themes to find"))
    for each in (report, similar):
        each.add_argument("--space", choices=KINDS, help=_("Space"))
    for each in (report, themes, similar):
        each.add_argument("--interface-language", choices=LANGUAGES, help=_("Interface language"))
        each.add_argument("-q", "--quiet", action="store_true", help=_("Show no progress"))
        _reading_options(each.add_argument_group(_("How the text is read")))
        _settings(each.add_argument_group(_("Settings (automatic unless given)")))
    return parser


def _reading_options(group: Any) -> None:
    add, name = group.add_argument, {"metavar": "NAME"}
    add("--text-columns", action="extend", nargs="+", help=_("Text columns"), **name)
    add("--label-column", help=_("Label column"), **name)
    add("--group-column", help=_("Group column"), **name)
    add("--sheet", help=_("Sheet"), **name)
    add("--encoding", help=_("Encoding"), **name)
    add("--unit", choices=UNITS, help=_("What one document is"))
    add("--header", action=BooleanOptionalAction, help=_("The table has a header row"))
    add(
        "--separate-columns",
        action=BooleanOptionalAction,
        help=_("Each cell is a document of its own"),
    )
    add("--duplicates", choices=DUPLICATES, help=_("Which duplicates to drop"))


def _settings(group: Any) -> None:
    group.add_argument("--preset", choices=PRESETS, help=_("Preset"))
    several: dict[str, Any] = {"action": "extend", "nargs": "+"}
    for name, title in SETTINGS.items():
        options: dict[str, Any] = {"help": str(title)}
        if name in CHOICES:
            options["choices"] = CHOICES[name]
        elif name == "language":
            options["metavar"] = "CODE"
        elif name in RANGES:
            options |= {"type": type(RANGES[name][0]), "metavar": "N"}
        elif name in SWITCHES:
            options["action"] = BooleanOptionalAction
        elif name == "stop_words":
            options = {"metavar": "FILE", "help": _("A file of stop words, or none for no list")}
        elif name == "merge":
            options |= {"action": "append", "nargs": 2, "metavar": ("VARIANT", "WORD")}
        elif name == "parts_of_speech":
            options |= several | {"metavar": "PART", "choices": PARTS_OF_SPEECH}
            options["help"] += ": %(choices)s"
        else:
            options |= several | {"metavar": "WORD"}
        group.add_argument(f"--{name.replace('_', '-')}", **options)
