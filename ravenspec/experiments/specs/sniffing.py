"""A glance at the start of a file, cheap enough to give to every file of a project."""

import os
import re
from pathlib import Path

ENDINGS = {"experiment": "spec.yaml", "claims": "claims.yaml", "recording": "recording.json"}
"""How the file of each kind of document is named."""

_DECLARED = re.compile(rf"format\W+({'|'.join(ENDINGS)})/", re.IGNORECASE)
# What a spec may be called by mistake; editors add .txt unasked.
_SUFFIXES = (".yaml", ".yml", ".json", ".spec", ".claims", ".txt")
_HEAD_BYTES = 65_536


def kind_mentioned(path: Path) -> str | None:
    """Which of `ENDINGS` the file seems to declare as its format."""
    mention = _DECLARED.search(head_of(path)) if path.suffix.lower() in _SUFFIXES else None
    return mention[1].lower() if mention else None


def head_of(path: Path) -> str:
    """The ASCII characters at its start, in any Unicode encoding; none where it cannot be read."""
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises where it may not look)
        return ""
    try:
        with path.open("rb") as stream:
            return stream.read(_HEAD_BYTES).replace(b"\0", b"").decode("ascii", "ignore")
    except OSError:
        return ""
