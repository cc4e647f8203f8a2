"""The three filters of Kandaswamy and Forbus, which thin out the facts derived from a scene."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import as_file, files
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, Field

from ravenspec.analogy.encoding.predicates import DERIVED, ROTATED
from ravenspec.analogy.logic.terms import Expression, name_key, split
from ravenspec.files.documents import load_document
from ravenspec.files.models import Document, Model, problem
from ravenspec.findings import StrPath, did_you_mean


def _derived(name: str) -> str:
    # Late, as relations are measured on scenes, and a scene has filters.
    from ravenspec.analogy.encoding.relations import load_relations

    known = (*DERIVED, *(each.name for each in load_relations().serving("facts")))
    spellings = {name_key(each): each for each in known}
    if name_key(name) not in spellings:
        fix = did_you_mean(name, known) or "`ravenspec facts --unfiltered` shows a picture's"
        raise problem(f"`{name}` is none of the predicates derived from a scene", fix=fix)
    return spellings[name_key(name)]


Derived = Annotated[str, AfterValidator(_derived)]
Names = Annotated[list[Derived], Field(max_length=100)]


class Filters(Model):
    """Which derived facts to drop. A filter that is left out stays as the paper has it."""

    redundant: dict[Derived, Names] | None = None
    """For a predicate, those that make it redundant where they hold of the same objects."""
    irrelevant: Names | None = None
    """Predicates and collections that are taken not to be noticed."""
    bookkeeping: Names | None = None
    """Predicates that describe the file rather than the picture."""

    def over(self, others: "Filters") -> "Filters":
        """These filters, and the `others` where these are left out."""
        stated = {name: value for name, value in self if isinstance(value, list | dict)}
        return others.model_copy(update=stated) if stated else others

    def apply(self, facts: Iterable[Expression]) -> list[Expression]:
        filters = self.over(paper_filters())
        # Implication is judged last, so that a dropped fact cannot take another with it.
        unwanted = {*(filters.irrelevant or ()), *(filters.bookkeeping or ())}
        kept = {fact: names for fact in facts if unwanted.isdisjoint(names := _names(fact))}
        for redundant, grounds in (filters.redundant or {}).items():
            if suspects := [fact for fact, names in kept.items() if redundant in names]:
                others = (f for f, names in kept.items() if redundant not in names)
                covered = {_objects(f) for f in others if not kept[f].isdisjoint(grounds)}
                for fact in suspects:
                    if _objects(fact) in covered:
                        del kept[fact]
        return list(kept)


class FiltersDocument(Filters, Document):
    """Filters in a file of their own, which a spec can name. The paper's are such a file."""

    examples: ClassVar[list[dict[str, Any]]] = [
        {
            "format": "scene-filters/1",
            "redundant": {"leftOf": ["rightOf"]},
            "irrelevant": ["MediumSizeGlyph"],
            "bookkeeping": ["glyphNumber"],
        }
    ]

    format: Literal["scene-filters/1"]
    """The kind of document, and the version of its format."""


def load_filters(path: StrPath) -> Filters:
    return load_document(path, FiltersDocument)


@cache
def paper_filters() -> Filters:
    with as_file(files("ravenspec.stimuli") / "word-learning" / "filters.yaml") as path:
        return load_filters(path)


def _names(fact: Expression) -> set[str]:
    """A rotation answers to its name with or without the angle."""
    name = str(split(fact)[0])
    return {name, ROTATED} if name.startswith(f"{ROTATED}-") else {name}


def _objects(fact: Expression) -> frozenset[object]:
    return frozenset(split(fact)[1])
