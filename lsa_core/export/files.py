"""Write a file whole or not at all."""

import errno
import os
import secrets
import shutil
import stat
from pathlib import Path

from lsa_core.support.messages import InputError


def write_file(path: str | Path, data: bytes) -> None:
    """A file that is already there stays as it is until the new one is complete."""
    try:
        target = Path(path).expanduser()
        if target.exists() and not target.is_file():  # a pipe or a device cannot be replaced
            target.write_bytes(data)
        elif target.exists() and not target.stat().st_mode & stat.S_IWUSR:
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        else:
            _replace(target.resolve(), data)
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(
            "{path} could not be written ({reason}). Check the folder, or choose another name.",
            path=str(path)[:300],
            reason=getattr(error, "strerror", None) or str(error),
        ) from None


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".lsa-lab-{secrets.token_hex(8)}")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
