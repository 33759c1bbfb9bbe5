"""An EPUB book: its pages in the order of its spine."""

import posixpath
import zipfile
from typing import Any
from urllib.parse import unquote

from lsa_core.reading import archives
from lsa_core.reading.content import Content
from lsa_core.reading.decoding import decode, detect
from lsa_core.reading.web_pages import read_pages
from lsa_core.support import limits
from lsa_core.support.messages import InputError

CONTAINER = "META-INF/container.xml"
_ENCRYPTION = "META-INF/encryption.xml"
_LARGEST_INDEX = 2 * limits.MB  # of the files that list the book's parts


def read_epub(archive: zipfile.ZipFile) -> Content:
    names = _spine(archive)
    # Many free books encrypt their fonts, and only those.
    if _ENCRYPTION in archive.namelist():
        ciphers = _xml(archive, _ENCRYPTION).iterfind(".//{*}CipherReference")
        if not {unquote(cipher.get("URI", "")) for cipher in ciphers}.isdisjoint(names):
            raise InputError("It is copy-protected (DRM). Use a copy without protection.")
    entries = [_entry(archive, name) for name in names]
    limits.check_text_size(archives.without_markup(sum(entry.file_size for entry in entries)))
    pages = (archives.extract(archive, entry, entry.file_size + 1) for entry in entries)
    return read_pages(decode(page, detect(page)[0]) for page in pages)


def _spine(archive: zipfile.ZipFile) -> list[str]:
    """The names of the pages, without the table of contents and pictures."""
    root = _xml(archive, CONTAINER).find(".//{*}rootfile")
    path = "" if root is None else root.get("full-path", "")
    package = _xml(archive, path)
    pages = {
        item.get("id"): unquote(item.get("href", ""))
        for item in package.iterfind(".//{*}item")
        if "html" in item.get("media-type", "html")
        and "nav" not in item.get("properties", "").split()
    }
    wanted = (reference.get("idref") for reference in package.iterfind(".//{*}itemref"))
    paths = (posixpath.join(posixpath.dirname(path), pages[key]) for key in wanted if key in pages)
    return list(dict.fromkeys(map(posixpath.normpath, paths)))


def _entry(archive: zipfile.ZipFile, name: str) -> zipfile.ZipInfo:
    try:
        return archive.getinfo(name)
    except KeyError:
        raise archives.damaged() from None


def _xml(archive: zipfile.ZipFile, name: str) -> Any:
    from lxml import etree

    data = archives.extract(archive, _entry(archive, name), _LARGEST_INDEX)
    try:
        return etree.fromstring(data, etree.XMLParser(resolve_entities=False, no_network=True))
    except etree.XMLSyntaxError:
        raise archives.damaged() from None
