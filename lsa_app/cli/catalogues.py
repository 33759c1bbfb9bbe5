"""`python -m lsa_app.cli.catalogues` brings the gettext catalogues in line with the source."""

import ast
from collections.abc import Iterator

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from lsa_app.i18n.language import LANGUAGES, catalogue_path
from lsa_app.lessons.loading import lesson_templates
from lsa_app.paths import ROOT

_MARKERS = ("_", "Message", "InputError")


def templates() -> Iterator[tuple[str, str]]:
    """Every translatable string, as (file, English template)."""
    for folder in ("pages", "lsa_app", "lsa_core"):
        for path in sorted((ROOT / folder).rglob("*.py")):
            # Babel's own extractor misses calls inside f-strings on Python 3.11.
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                match node:
                    case ast.Call(ast.Name(name), [ast.Constant(str(text)), *_]) if (
                        name in _MARKERS
                    ):
                        yield path.relative_to(ROOT).as_posix(), text
    yield from lesson_templates()


def update() -> None:
    source = Catalog(project="LSA Lab")
    for file, template in templates():
        source.add(template, locations=[(file, 0)])
    for language in LANGUAGES.keys() - {"en"}:
        with catalogue_path(language).open("r+b") as po:
            catalogue = read_po(po, language)
            catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
            po.seek(0)
            po.truncate()
            write_po(po, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    update()
