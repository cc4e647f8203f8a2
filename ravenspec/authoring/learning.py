"""Learning a catalogue from a bank of items, without its keys."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from os import PathLike
from typing import Any

from ravenspec.datasets import read_items
from ravenspec.datasets.readers.walk import sound_items
from ravenspec.files.disk import refuse_existing, write_atomically
from ravenspec.files.source import Source
from ravenspec.files.yaml_text import format_yaml
from ravenspec.findings import StrPath
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.findings.codes.specs import NOTHING_TO_CHECK
from ravenspec.induction.learning import MOST_RULES, PRIOR_USES, Library, Use, library_of, uses_in
from ravenspec.items.inducing import is_all_text, posterior_of, with_catalogue
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle
from ravenspec.models.perceiving import Perception
from ravenspec.parallel import Workers
from ravenspec.perception.preprocessing import clean
from ravenspec.rules.catalogue import STANDARD, TEXT, Catalogue, catalogue_in, load_catalogue
from ravenspec.rules.catalogue_document import CatalogueEntry

ROUNDS = 2


@dataclass(frozen=True, slots=True)
class Learned:
    """What `learn` made of a bank."""

    catalogue: Catalogue
    library: Library
    """Its new rules, with how often each was found, and the costs that moved."""
    text: str
    """The catalogue as a file."""
    items: int
    skipped: int
    """The items that have no blank, or that mix text and pictures."""


def learn(
    items: StrPath | Iterable[StrPath | MatrixItem],
    out: StrPath | None = None,
    *,
    rounds: int = ROUNDS,
    jobs: int | None = 1,
    force: bool = False,
) -> Learned:
    """Refits the inducer's costs to a bank, and names the rules that recur in it.

    No key and no declared rule is used. Each round solves every item with the catalogue of the
    round before. The result is written to `out`, if that is given.
    """
    if rounds < 1:
        raise INVALID_VALUE.error("learning takes at least one round")
    if out is not None and not force:
        refuse_existing([out])
    read = list(_puzzles([items] if isinstance(items, str | PathLike) else items))
    puzzles = [each for each in read if each]
    if not puzzles:
        raise NOTHING_TO_CHECK.error("there is no item with a blank to learn from")
    if len({each.is_text for each in puzzles}) > 1:
        message = "the bank has items of text and items of pictures, which share no catalogue"
        raise INVALID_VALUE.error(message, fix="learn from each kind on its own")
    name = TEXT if puzzles[0].is_text else STANDARD
    catalogue = base = load_catalogue(name)
    library, document = Library({}, {}, {}, {}), dict[str, Any]()
    for _ in range(rounds):
        library = library_from(puzzles, base, catalogue, library, jobs)
        rules = (library.named | library.refitted).items()
        document = {
            "description": f"Learned from {len(puzzles)} items, without their keys.",
            "extends": name,
            "rules": {key: entry.model_dump(exclude_defaults=True) for key, entry in rules},
            "costs": library.costs,
        }
        catalogue = catalogue_in(
            CatalogueEntry.model_validate(document), Source(None, document, lambda: None)
        )
    document = {"format": "catalogue/1", **document}
    is_json = str(out).casefold().endswith(".json")
    text = json.dumps(document, indent=2) + "\n" if is_json else format_yaml(document)
    if out is not None:
        write_atomically(out, text, overwrite=force)
    return Learned(catalogue, library, text, len(puzzles), len(read) - len(puzzles))


def library_from(
    puzzles: Sequence[Puzzle],
    base: Catalogue,
    current: Catalogue,
    last: Library,
    jobs: int | None = 1,
    prior: float = PRIOR_USES,
    most: int = MOST_RULES,
) -> Library:
    """One round: solves the puzzles with the `current` catalogue, and refits `base` to that."""
    found = Workers(jobs).map(partial(_uses, current), puzzles)
    return library_of([use for some in found for use in some], base, last.named, prior, most)


def _uses(catalogue: Catalogue, puzzle: Puzzle) -> list[Use]:
    return uses_in(posterior_of(with_catalogue(puzzle, catalogue)).best)


def _puzzles(given: Iterable[StrPath | MatrixItem]) -> Iterator[Puzzle | None]:
    """As figures or text; None for one that the inducer does not take."""
    perception = Perception()
    read = ([each] if isinstance(each, MatrixItem) else read_items([each]) for each in given)
    for puzzle in (item.puzzle for item in sound_items(chain.from_iterable(read), [])):
        if not puzzle.has_blank or puzzle.is_text:
            yield puzzle if is_all_text(puzzle) else None
        else:
            yield puzzle.as_declared() or perception.perceive(clean(puzzle)).puzzle
