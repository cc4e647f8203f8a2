"""The version of each built-in model, which rises in a release that moves its results."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ravenspec.findings.codes.files import INVALID_VALUE


@dataclass(frozen=True, slots=True)
class Revision:
    release: str
    change: str
    step: str = ""
    """What gives the earlier results, where anything does."""
    dropped: Mapping[str, str] = field(default_factory=dict)
    """The parameters that went, each with what to do in its place."""


_CLEANED = Revision("0.2.0", "pictures keep their colour, and are cleaned before it sees them")

REVISIONS: dict[str, tuple[Revision, ...]] = {
    "auto": (
        Revision("0.2.0", "it became the default model", "write `models: rook` for the old one"),
        Revision("0.3.0", "it induces rules, where it used to choose among listed ones"),
    ),
    "concepts": (),
    "labels": (
        Revision(
            "0.2.0",
            "without criteria it goes by the catalogue's rules",
            "write `criteria: paper` for the paper's",
        ),
        Revision(
            "0.3.0", "the rule inducer finds its components, and answers if it has no criteria"
        ),
    ),
    "mac-fac": (),
    "mekik": (_CLEANED,),
    "oddity": (
        Revision(
            "0.3.0",
            "pictures that are not copies of one shape are compared by their relations, "
            "and each fold of its cross-validation is fitted afresh",
            "write `encoding: {relations: cogsketch}` to compare them as before",
        ),
    ),
    "people": (
        Revision(
            "0.3.0",
            "it is the rule inducer under human limits, with parameters fitted to four tests",
            dropped={
                "sharpness": "set or fit `ability`, and refit the other parameters",
                "resemblance": "set or fit `repetition`, and refit the other parameters",
                "measuring": "set or fit `salience`, and refit the other parameters",
                "lapse": "leave it out of `options`; `fit` and `hold` still take it",
                "theory": "leave it out; the model `sme` answers by structure mapping",
            },
        ),
    ),
    "rook": (_CLEANED,),
    "sage": (),
    "sme": (
        Revision(
            "0.3.0",
            "minimal ascension and probabilities are scored as SME v4 scores them, "
            "and a matrix's components and rules are the rule inducer's",
        ),
    ),
    "two-stage": (
        Revision("0.3.0", "it sees parts and corners come and go, and where a new figure lies"),
    ),
}
"""By model, what each version after the first changed."""


def version(model: str, release: str | None = None) -> int:
    """Today's, or the one that a release had."""
    revisions = REVISIONS[model]
    return 1 + sum(not release or _numbers(each.release) <= _numbers(release) for each in revisions)


def revisions_since(model: str, earlier: int) -> tuple[Revision, ...]:
    return REVISIONS[model][earlier - 1 :]


def reject_dropped(model: str, parameters: Iterable[str]) -> None:
    """An error with the upgrade step, for a parameter that only an earlier version had."""
    for number, revision in enumerate(REVISIONS.get(model, ()), 2):
        for name in (name for name in parameters if name in revision.dropped):
            message = f"`{name}` went in version {number} of the model `{model}`: {revision.change}"
            raise INVALID_VALUE.error(message, fix=revision.dropped[name])


def _numbers(release: str) -> list[int]:
    return [int(each) for each in re.findall(r"\d{1,9}", release)[:3]]
