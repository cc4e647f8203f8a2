"""The terminal: results on standard output, all else on standard error, users' text as text."""

import re
from collections.abc import Iterable, Iterator
from typing import TypeVar

from rich.console import Console
from rich.text import Text

T = TypeVar("T")

# Control and direction-changing characters could redraw the screen.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True)


def plain(value: object, style: str = "") -> Text:
    """Anything that came from a user's file goes through here before it is shown."""
    return Text(_UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], str(value)), style)


def progress(steps: Iterable[T], label: str, total: int | None = None) -> Iterator[T]:
    """Yields `steps` under a progress bar, where standard error is a terminal."""
    errors = console(stderr=True)
    if not errors.is_terminal:
        yield from steps
        return
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=errors, transient=True, redirect_stdout=False) as bar:
        yield from bar.track(steps, total=total, description=label)
