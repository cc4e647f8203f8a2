"""The boundary round a user's code."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

import ravenspec
from ravenspec.findings import RavenspecError
from ravenspec.findings.codes import specs as codes

_OWN_CODE = Path(ravenspec.__file__).parent


@contextmanager
def users_code(what: str) -> Iterator[None]:
    """An exception becomes a finding at the user's line, and prints stay out of the results."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except RavenspecError:
        raise
    except (Exception, SystemExit) as error:
        message = f"{what} raised {type(error).__name__}: {error}"
        raise codes.MODEL_FAILED.error(message, *_origin(error)) from error


def _origin(error: BaseException) -> tuple[str | None, int | None]:
    """The innermost line in the first of the user's files that was entered."""
    if isinstance(error, SyntaxError):
        return error.filename, error.lineno
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not Path(frame.filename).is_relative_to(_OWN_CODE)
        and not frame.filename.startswith("<")
        and "importlib" not in Path(frame.filename).parts
    ]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    return (own[-1].filename, own[-1].lineno) if own else (None, None)
