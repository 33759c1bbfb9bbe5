"""Tell the kind of a file from its content."""

from lsa_core.reading import archives
from lsa_core.reading.epub import CONTAINER
from lsa_core.support.messages import InputError

_LONGEST_MIMETYPE = 100  # bytes
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # how .xls, .doc and password-protected Office files start


def recognise(data: bytes) -> tuple[str, int]:
    """The kind (text, workbook, word, pdf, epub or zip), and the size that counts as text."""
    if data.startswith(b"%PDF-"):
        return "pdf", len(data)
    if data.startswith(_OLD_OFFICE):
        if _has_stream(data, "EncryptedPackage"):
            raise archives.locked()
        is_other = _has_stream(data, "WordDocument") or _has_stream(data, "PowerPoint Document")
        if is_other and not _has_stream(data, "Workbook"):
            raise unsupported()
        return "workbook", len(data)
    if not archives.is_zip(data):
        return "text", len(data)
    archive = archives.open_zip(data)
    names = set(archive.namelist())
    size = archives.without_markup(archives.unpacked_size(archive))
    if "[Content_Types].xml" in names:
        folders = {name.partition("/")[0] for name in names}
        if not folders & {"word", "xl"}:
            raise unsupported()
        return "word" if "word" in folders else "workbook", size
    if CONTAINER in names:
        return "epub", size
    if "mimetype" in names:
        mimetype = archives.extract(archive, archive.getinfo("mimetype"), _LONGEST_MIMETYPE)
        if b"opendocument.spreadsheet" not in mimetype:
            raise archives.damaged() if b"epub" in mimetype else unsupported()
        return "workbook", size
    return "zip", len(data)


def unsupported() -> InputError:
    return InputError("Its format is not supported. Save it as plain text, .docx or .xlsx.")


def _has_stream(data: bytes, name: str) -> bool:
    """Whether an Office file of the old kind lists a stream of that name."""
    return f"{name}\0".encode("utf-16-le") in data
