"""The answer that a reply states. Where in doubt, it is unreadable."""

import re
from collections.abc import Callable
from functools import lru_cache

from ravenspec.replies.cleaning import without_markup, without_reasoning
from ravenspec.replies.mentions import label_reading
from ravenspec.replies.questions import BLANK, CUT_OFF, NO_ANSWER, NO_SUCH_OPTION, Question, Reading
from ravenspec.replies.statements import is_asserted, stated_answer

Reader = Callable[[str, Question], Reading | int | str | None]
"""Your own: it returns the option's place from 1, its label, a free response's cell, or None."""

_BARE = re.compile(r"([A-Za-z]|[0-9]{1,2})(?:(?<=[0-9])[.,]0+)?")
_DECLARED = re.compile(
    r"```[a-z]*\n(?P<fenced>[^`]*)```|<answer>(?P<tagged>[^<]*)</answer>"
    r"|(?:\A|answer(?: is)?[*:]*)[\s*`]*+(?P<bare>(?:[\[{(]|- |empty\b|[a-z]+: )[^`*]*)",
    re.I,
)


def read_reply(text: str, question: Question | int, *, cut_off: bool = False) -> Reading:
    """Reads a reply to a question, or to one of so many options.

    Reasoning blocks and end tokens are dropped. The statements of an answer are gathered wherever
    they stand, and one is read only if they agree or it is plainly final. `cut_off` says that the
    model ran out of tokens.
    """
    asked = Question(question) if isinstance(question, int) else question
    return _read(text.strip(), asked, cut_off)


def read_with(reader: Reader | None, text: str, question: Question, cut_off: bool) -> Reading:
    """By a user's own reader, if there is one."""
    if reader is None or not text:
        return _read(text, question, cut_off)
    answer = reader(text, question)
    if isinstance(answer, Reading) and answer.option is not None:
        answer = answer.option
    if answer is None or isinstance(answer, Reading):
        return answer or Reading(reason=NO_ANSWER)
    if isinstance(answer, str) or not question.options:
        return read_reply(str(answer), question)
    return (
        Reading(int(answer)) if 1 <= answer <= question.options else Reading(reason=NO_SUCH_OPTION)
    )


@lru_cache(maxsize=4096)
def _read(text: str, question: Question, cut_off: bool) -> Reading:
    if not text:
        return Reading(reason=CUT_OFF if cut_off else BLANK)
    if question.options and (bare := _BARE.fullmatch(text)):
        return label_reading(bare[1], question)
    if (said := without_reasoning(text)) is None:
        return Reading(reason=CUT_OFF)
    if not question.options and question.tokens is None:
        return Reading(reason=CUT_OFF) if cut_off else _declared(said)
    symbols = question.tokens or frozenset(" ".join(question.texts).split())
    return stated_answer(without_markup(said, symbols), question, cut_off=cut_off)


def _declared(text: str) -> Reading:
    """Figures, which are the whole reply, its last block of code, or what it calls its answer."""
    text = text.strip()
    stated = [each for each in _DECLARED.finditer(text) if is_asserted(text, each.start())]
    if not stated:
        return Reading(reason=NO_ANSWER)
    last = stated[-1]
    return Reading(cell=last[last.lastgroup or 0].split("\n\n")[0].strip().removesuffix("."))
