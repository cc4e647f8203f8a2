"""What a model, or a person, wrote down as its choice."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase

from ravenspec.items.solution import Solution

Reply = int | str
"""A number as it was written; or else the words, in lower case, of which one letter is a label."""

_LONGEST = 200
# What may stand round a label. A minus sign, as in a code for no answer, may not.
_MARKS = r"[\s*_`\"'()\[\]{}<>:#$.!]*+"
_LABEL = rf"{_MARKS}(?:option|choice|panel)?{_MARKS}([a-z]|(?<!\.)[0-9]{{1,2}})(?:[.,]0+)?{_MARKS}"
_ALONE = re.compile(_LABEL)
_CONCLUDED = re.compile(rf"(?:\banswer(?: is\b|[*\"]*[:>])|\\boxed){_LABEL}(?:/answer>)?$")


@lru_cache(maxsize=4096)
def read_reply(text: str) -> Reply:
    """Reads `3`, `C`, `(c)`, `Option 3`, and any text that ends as `The answer is C.` does."""
    words = plain_words(text)
    if not (found := _ALONE.fullmatch(words) or _CONCLUDED.search(words)):
        return words
    return int(found[1]) if found[1].isdigit() else found[1]


def plain_words(text: str) -> str:
    """Only the end of a long text counts, since that is where it concludes."""
    end = unicodedata.normalize("NFKC", text[-_LONGEST:])
    return " ".join(end.casefold().split()).removesuffix(".")


def option_meant(reply: Reply, options: int, words: tuple[str, ...], first: int) -> int | None:
    """From 1. `words` are those of the options, and `first` is the number of the first one."""
    if isinstance(reply, int):
        number = reply + 1 - first
    elif len(reply) == 1:
        number = ascii_lowercase.find(reply) + 1
    else:
        number = words.index(reply) + 1 if reply and reply in words else 0
    return number if 1 <= number <= options else None


@dataclass(frozen=True, slots=True)
class Responses(Solution):
    """Each option's share of the answers. Those missing or unreadable go to no option."""

    @property
    def tied(self) -> tuple[int, ...]:
        return Solution(self.probabilities).tied if any(self.probabilities) else ()

    @property
    def choice(self) -> int:
        """0 where no option was ever chosen."""
        return self.tied[0] if self.tied else 0

    def top_choice_accuracy(self, answer: int) -> float:
        """Every answer is a top choice, so repeats are averaged and not put to a vote."""
        return self.expected_accuracy(answer)
