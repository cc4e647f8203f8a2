"""Pools as YAML or JSON documents that load back whole."""

from collections.abc import Iterable
from dataclasses import asdict
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from ravenspec.analogy.case_files import format_of
from ravenspec.analogy.encoding.settings import Encoding
from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.syntax import parse_fact
from ravenspec.analogy.logic.terms import format_term
from ravenspec.analogy.logic.vocabulary import Predicate, PredicateKind, Vocabulary
from ravenspec.analogy.parameters import Pair, SageParameters, Share
from ravenspec.analogy.sage.generalisation import Generalisation
from ravenspec.analogy.sage.pools import Pool
from ravenspec.files.disk import MEGABYTE, write_atomically
from ravenspec.files.documents import DOCUMENT_SUFFIXES, load_document, parse_source, size_limit
from ravenspec.files.folders import files_under
from ravenspec.files.gathering import each_loaded
from ravenspec.files.json_text import format_json
from ravenspec.files.models import ANY_CASE, Document, Model, problem
from ravenspec.files.yaml_text import format_yaml
from ravenspec.findings import RavenspecError, StrPath
from ravenspec.findings.codes import files as file_codes


def _respelt(text: str) -> str:
    try:
        return format_term(parse_fact(text))
    except RavenspecError as error:
        raise problem(error.findings[-1].message, code=file_codes.SYNTAX_ERROR) from error


Fact = Annotated[str, AfterValidator(_respelt)]


class SavedPredicate(Model):
    """A declaration. What is left out takes the default of an undeclared predicate."""

    name: str
    """The predicate."""
    kind: Annotated[PredicateKind | None, ANY_CASE] = None
    """What sort of predicate it is."""
    arity: int | None = Field(default=None, ge=0)
    """How many arguments it takes."""
    n_ary: bool = False
    """Whether it takes any number of them."""
    commutative: bool | None = None
    """Whether they come in any order."""
    ubiquitous: bool = False
    """Whether it pairs only as an argument."""
    not_for_analogy: bool = False
    """Whether the facts that use it take no part in a match."""
    atomic: bool = False
    """Whether a term of this function is a single entity."""


class SavedFact(Model):
    """A fact of a generalisation."""

    fact: Fact
    """An s-expression."""
    count: int = Field(ge=1)
    """In how many examples a fact has aligned with it, since it last entered the generalisation."""


class SavedGeneralisation(Model):
    """What several examples have in common."""

    examples: list[str] = Field(min_length=1)
    """The names of the examples assimilated."""
    facts: list[SavedFact]
    """The facts that have stayed at or above the probability cutoff."""

    @model_validator(mode="after")
    def _check_facts(self) -> Self:
        seen = set()
        for index, entry in enumerate(self.facts):
            if entry.count > len(self.examples):
                message = f"there are only {len(self.examples)} examples"
                raise problem(message, "facts", index, "count")
            if entry.fact in seen:
                raise problem("this fact is given twice", "facts", index, "fact")
            seen.add(entry.fact)
        return self


class SavedOutlier(Model):
    """An example that has not been assimilated, or a near miss."""

    name: str
    """The example's name."""
    facts: list[Fact]
    """Its facts, as s-expressions."""
    probabilities: dict[Fact, Share] = {}
    """The probabilities of those facts that are not certain."""


class PoolDocument(Document):
    """A SAGE pool: the generalisations and outliers of one concept."""

    examples: ClassVar[list[dict[str, Any]]] = [
        {
            "format": "pool/2",
            "name": "jiggy",
            "generalisations": [
                {
                    "examples": ["elephants", "dogs"],
                    "facts": [
                        {"fact": "(above (GenEntFn 1 0 jiggy) (GenEntFn 0 0 jiggy))", "count": 2}
                    ],
                }
            ],
            "outliers": [{"name": "cat", "facts": ["(isa tom Cat)"]}],
        }
    ]

    format: Literal["pool/1", "pool/2"]
    """The kind and version of this document."""
    name: str
    """The concept."""
    generalisations: list[SavedGeneralisation] = []
    """In the order of their numbers, from 0."""
    outliers: list[SavedOutlier] = []
    """In the order in which they came."""
    near_misses: list[SavedOutlier] = []
    """Cases that are no examples of the concept."""
    parameters: SageParameters = SageParameters()
    """The settings under which the pool goes on learning."""
    encoding: Encoding = Field(default_factory=Encoding)
    """How the pictures that it learns from, or is asked about, become facts."""
    predicates: list[SavedPredicate] = []
    """The pool's vocabulary."""
    specialisations: list[Pair] = []
    """Its [specific, general] links, from `genls` and `genlPreds`."""


def save_pool(pool: Pool, path: StrPath, *, overwrite: bool = False) -> None:
    """As JSON where the path ends in .json, and otherwise as YAML."""
    is_json = Path(path).suffix.lower() == ".json"
    content = (format_json if is_json else format_yaml)(_as_data(pool)).encode()
    try:
        if len(content) > size_limit(path):
            raise file_codes.LIMIT_EXCEEDED.error(f"it is past {size_limit(path) // MEGABYTE} MB")
        parse_source(content, path)
    except RavenspecError as error:
        message = f"the pool could not be loaded back: {error.findings[0].message}"
        fix = None if is_json else "save it as .json"
        raise file_codes.LIMIT_EXCEEDED.error(message, path, fix=fix) from error
    write_atomically(path, content, overwrite=overwrite)


def load_pool(path: StrPath) -> Pool:
    saved = load_document(path, PoolDocument)
    vocabulary = Vocabulary.of(
        (Predicate(**predicate.model_dump()) for predicate in saved.predicates),
        ((specific, general) for specific, general in saved.specialisations),
    )
    generalisations = (
        Generalisation(
            saved.name,
            number,
            tuple(each.examples),
            {parse_fact(entry.fact): entry.count for entry in each.facts},
        )
        for number, each in enumerate(saved.generalisations)
    )
    # Version 1 knew no other relations, and its pictures must go on being encoded alike.
    is_of_old_pictures = saved.format == "pool/1" and "rcc8-dc" in vocabulary.predicates
    return Pool(
        saved.name,
        vocabulary,
        saved.parameters,
        generalisations=generalisations,
        outliers=map(_as_case, saved.outliers),
        near_misses=map(_as_case, saved.near_misses),
        encoding=saved.encoding.at(None, "cogsketch" if is_of_old_pictures else None),
    )


def _as_case(saved: SavedOutlier) -> Case:
    shares = {parse_fact(fact): share for fact, share in saved.probabilities.items()}
    return Case(tuple(map(parse_fact, saved.facts)), saved.name, probabilities=shares)


def load_pools(paths: StrPath | Iterable[StrPath]) -> list[Pool]:
    """Those in these files and folders. In a folder, documents of other kinds are passed over."""
    given = [Path(paths)] if isinstance(paths, str | PathLike) else list(map(Path, paths))
    files = {file.resolve(): file for listed in each_loaded(_pools_at, given) for file in listed}
    return each_loaded(load_pool, files.values())


def _pools_at(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    documents = (each for each in files_under(path) if each.suffix.lower() in DOCUMENT_SUFFIXES)
    # One that declares no format may be a damaged pool, so loading it must say so.
    if pools := [each for each in documents if format_of(each) in ("pool", None)]:
        return pools
    raise file_codes.UNKNOWN_FORMAT.error("the folder holds no pool", path)


def _as_data(pool: Pool) -> dict[str, Any]:
    return {
        "format": PoolDocument.format_name(),
        "name": pool.name,
        "generalisations": [
            {
                "examples": list(each.examples),
                "facts": [
                    {"fact": format_term(fact), "count": n} for fact, n in each.counts.items()
                ],
            }
            for each in pool.generalisations
        ],
        "outliers": list(map(_outlier_data, pool.outliers)),
        "near_misses": list(map(_outlier_data, pool.near_misses)),
        "parameters": pool.parameters.model_dump(),
        "encoding": pool.encoding.model_dump(),
        "predicates": [
            SavedPredicate(**asdict(predicate)).model_dump(exclude_defaults=True)
            for _, predicate in sorted(pool.vocabulary.predicates.items())
        ],
        "specialisations": list(map(list, pool.vocabulary.spelt_links)),
    }


def _outlier_data(case: Case) -> dict[str, Any]:
    data: dict[str, Any] = {"name": case.name, "facts": list(map(format_term, case.facts))}
    if case.probabilities:
        data["probabilities"] = {format_term(fact): p for fact, p in case.probabilities.items()}
    return data
