"""Janome: Japanese in pure Python."""

import json
import sys
import threading
from collections.abc import Sequence
from importlib.resources import files
from types import ModuleType

from lsa_core.tokenizing.encoding import Encoded
from lsa_core.tokenizing.ipadic import encode_lines

_importing = threading.Lock()


def split(texts: Sequence[str]) -> Encoded:
    with _importing:
        _load_connection_costs()
        from janome.tokenizer import Tokenizer

        tokenizer = Tokenizer()  # one for each job: shared between threads, it gives wrong tokens

    def parse(text: str) -> str:
        lines = map(str, tokenizer.tokenize(" ".join(text.split())))
        return "\n".join(line for line in lines if not line.startswith(" "))

    return encode_lines(texts, parse, batch=5_000)


def _load_connection_costs() -> None:
    """Janome keeps 1.7 million numbers as Python source. Where no bytecode was installed (uv's
    default), compiling that takes seconds and 950 MB. The same text is valid JSON."""
    for part in ("connections1", "connections2"):
        if (name := f"janome.sysdic.{part}") not in sys.modules:
            source = (files("janome") / "sysdic" / f"{part}.py").read_bytes()
            module = ModuleType(name)
            vars(module)["DATA"] = json.loads(source.removeprefix(b"DATA="))
            sys.modules[name] = module
