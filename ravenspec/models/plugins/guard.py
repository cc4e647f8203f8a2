"""The boundary round a user's code."""

import sys
import traceback
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import Any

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


@dataclass(frozen=True)
class UsersModel:
    """An object of a user's, which is trusted to follow no protocol."""

    name: str
    model: Any

    def running(self) -> AbstractContextManager[None]:
        return users_code(f"the model `{self.name}`")

    def attribute(self, name: str) -> Any:
        with self.running():
            return getattr(self.model, name, None)

    def listed(self, method: str, *arguments: Any) -> list[Any]:
        """The results of a method that returns several."""
        if not callable(self.attribute(method)):
            raise self.fault(f"has no method `{method}`")
        with self.running():
            results = getattr(self.model, method)(*arguments)
            if not isinstance(results, Iterable):
                raise self.fault(f"returned {type(results).__name__} from `{method}`, not a list")
            return list(results)

    def fault(self, message: str) -> RavenspecError:
        return codes.BAD_MODEL_OUTPUT.error(f"the model `{self.name}` {message}")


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
