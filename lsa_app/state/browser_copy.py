"""A visitor's work as her browser keeps it: a small state, and the parts that it names.

The state changes with every click. A part (a file, a paste, the work on a text) is sent once.
All are encrypted with a key that only her tab keeps, so what stays on the disk is of no use.
"""

import base64
import json
import secrets
import zlib
from collections.abc import Callable, Mapping
from dataclasses import asdict, replace
from functools import partial
from typing import Any, TypeVar

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from lsa_app.i18n.language import LANGUAGES
from lsa_app.samples import sample_corpus
from lsa_app.state import display
from lsa_app.state.shelf import PLACES, Desk
from lsa_app.state.visitor import Visitor
from lsa_app.state.work import Source, Work, saved_work
from lsa_core import Corpus, InputError, Settings, analyze, project
from lsa_core.reading import Options
from lsa_core.saving.plain_data import JsonLists, expect, refusing, to_json
from lsa_core.saving.saved import Saved, describe_work, read_work
from lsa_core.saving.stored_themes import describe_themes, read_themes
from lsa_core.support import limits
from lsa_core.theme_choice import ThemeChoice

T = TypeVar("T")
_KEY_BYTES, _NONCE_BYTES = 32, 12
_TIMES_THE_TEXT = 2  # the most that a part may unpack to, beside its settings
_SETTINGS_BYTES = 8 * limits.MB
_THEME_UNDO_STEPS = 10  # each lists the documents of every theme


class BrowserCopy:
    def __init__(self, key: str = "") -> None:
        self.key = key or secrets.token_hex(_KEY_BYTES)
        # Each part's name, by the `id` of what it was made from, so that an unchanged part is not
        # sent again. The entry holds that object too, or Python could reuse its `id`.
        self._names: dict[tuple[int, ...], tuple[object, str]] = {}
        self._makers: dict[str, Callable[[], bytes]] = {}

    def state_of(self, guest: Visitor) -> tuple[str, list[str]]:
        """The sealed state, and the names of the parts that it needs."""
        earlier, self._names, self._makers = self._names, {}, {}

        def part(thing: object, make: Callable[[], bytes], on: object = None) -> str:
            identity = (id(thing), id(on))
            entry = earlier.setdefault(identity, ((thing, on), secrets.token_hex(8)))
            self._names[identity], self._makers[entry[1]] = entry, make
            return entry[1]

        def describe(desk: Desk) -> dict[str, Any]:
            work, source = desk.work, desk.work.source
            text: dict[str, Any] = {"options": asdict(source.options)}
            if source.sample:
                text["sample"] = source.sample
            elif source.files:
                text["files"] = [(n, part(data, partial(bytes, data))) for n, data in source.files]
            elif source.pasted:
                text["pasted"] = part(
                    source.pasted, partial(source.pasted.encode, errors="replace")
                )
            else:
                text["project"] = part(work.corpus, lambda: project.to_bytes(_saved(work)))
            return {
                "text": text,
                "work": part(work, lambda: describe_work(_saved(work)).as_json()),
                "view": display.by_name(desk.view.travelling()),
                "focus": desk.focus,
                "undo": part(desk.undo, lambda: to_json(desk.undo)),
                "earlier_themes": [
                    part(themes, partial(_themes_as_json, themes, work), on=work.corpus)
                    for themes in work.earlier_themes[-_THEME_UNDO_STEPS:]
                ],
            }

        desks = [describe(desk) for desk in (guest.desk, *guest.shelf)]
        state = {"desks": desks, "language": guest.language, "link": guest.opened_link}
        return self._sealed(to_json(state)), list(self._makers)

    def part(self, name: str) -> str:
        return self._sealed(self._makers[name]())

    def restore(self, guest: Visitor, state: str, parts: Mapping[str, str]) -> None:
        """The reverse of `state_of`. What comes from a browser is checked like any file."""

        def opened(name: str) -> bytes:
            return self._unsealed(parts[name])

        with refusing(InputError("The work that this tab kept could not be restored.")):
            about = json.loads(self._unsealed(state))
            desk, *shelf = (self._desk(one, opened) for one in about["desks"][: 1 + PLACES])
            language, link = about["language"], about["link"] and expect(about["link"], str)
            guest.language = language if language in LANGUAGES else guest.language
        guest.resume(desk, shelf, link)

    def _desk(self, about: Mapping[str, Any], opened: Callable[[str], bytes]) -> Desk:
        source, corpus = self._text(about["text"], opened)
        content = json.loads(opened(about["work"]))
        saved = read_work(content, JsonLists(content), corpus)
        steps = [json.loads(opened(name)) for name in about.get("earlier_themes", ())]
        text = saved.analysis.stages.tokens.text
        earlier_themes = tuple(read_themes(step, JsonLists(step), text) for step in steps)
        work = replace(saved_work(saved, source), earlier_themes=earlier_themes)
        undo = expect(json.loads(opened(about["undo"])), list)
        for step in undo:
            Settings(**step)  # refuses a damaged one
        view = display.view_from(expect(about["view"], dict)).travelling()
        return Desk(work, view, expect(about["focus"], str), undo)

    def _text(
        self, about: Mapping[str, Any], opened: Callable[[str], bytes]
    ) -> tuple[Source, Corpus]:
        """The text's parts keep their names, so the browser need not be sent them again."""

        def known(thing: T, name: str) -> T:
            self._names[id(thing), id(None)] = (thing, name)
            return thing

        if "sample" in about:
            return Source(sample=about["sample"]), sample_corpus(about["sample"])
        if name := about.get("project"):
            return Source(), known(project.from_bytes(opened(name)).analysis.corpus, name)
        source = Source(options=Options(**about["options"]))
        if name := about.get("pasted"):
            source = replace(source, pasted=known(opened(name).decode(), name))
        else:
            files = (
                (expect(file, str), known(opened(name), name)) for file, name in about["files"]
            )
            source = replace(source, files=tuple(files))
        reading = source.read()
        return replace(source, reading=reading), reading.corpus

    def _sealed(self, data: bytes) -> str:
        nonce = secrets.token_bytes(_NONCE_BYTES)
        encrypted = AESGCM(bytes.fromhex(self.key)).encrypt(nonce, zlib.compress(data, 1), None)
        return base64.b64encode(nonce + encrypted).decode()

    def _unsealed(self, text: str) -> bytes:
        data, unpacker = base64.b64decode(text), zlib.decompressobj()
        try:
            cipher = AESGCM(bytes.fromhex(self.key))
            packed = cipher.decrypt(data[:_NONCE_BYTES], data[_NONCE_BYTES:], None)
        except InvalidTag:
            raise ValueError("key") from None
        most = _TIMES_THE_TEXT * limits.max_text_bytes() + _SETTINGS_BYTES
        unpacked = unpacker.decompress(packed, most)
        if not unpacker.eof:
            raise EOFError
        return unpacked


def _themes_as_json(themes: ThemeChoice, work: Work) -> bytes:
    text = _saved(work).analysis.stages.tokens.text
    return describe_themes(themes, text, brief=False).as_json()


def _saved(work: Work) -> Saved:
    return Saved(analyze(work.corpus, work.settings), work.themes, work.only)
