"""Catalogues, read from the package, from a file or from within another document."""

from functools import cache, cached_property, lru_cache
from importlib.resources import files
from itertools import islice
from pathlib import Path
from typing import Any

from ravenspec.files.bundled import bundled_source
from ravenspec.files.disk import bundled_name
from ravenspec.files.documents import as_document, read_source
from ravenspec.files.source import Source, Step
from ravenspec.findings import RavenspecError, StrPath, did_you_mean
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.findings.codes.items import UNKNOWN_CATALOGUE
from ravenspec.rules.attributes import Attribute
from ravenspec.rules.catalogue_document import (
    MAX_ENTRIES,
    AttributeEntry,
    CatalogueDocument,
    CatalogueEntry,
    DeclaredRule,
    RuleEntry,
    Type,
    plain_name,
)
from ravenspec.rules.rule import NOT_PLAIN, Rule

STANDARD, TEXT = "standard", "text"
MAX_EXTENSIONS = 10

# How often an author writes a value that they did not mean.
_SLIPS = 1e-4
_FOLDER = Path(str(files("ravenspec.stimuli"))) / "catalogues"

# What can be read off text, by its type. No figure has these, so no document defines them.
_TEXT_ATTRIBUTES: dict[str, Type] = {
    "value": "ordinal",
    "symbol": "nominal",
    "kind": "nominal",
    "length": "ordinal",
    "set": "set",
    "sequence": "nominal",
    "repeats": "ordinal",
    "spacer": "nominal",
}


class Catalogue:
    """Two with the same entries are one object, so that they share what they have read."""

    def __init__(self, entry: CatalogueEntry) -> None:
        self.entry = entry
        """All of its entries: it extends nothing."""
        self.attributes = {n: Attribute(n, each) for n, each in entry.attributes.items() if each}
        self.rules = {name: Rule(name, each) for name, each in entry.rules.items() if each}
        inferred = (rule for rule in self.rules.values() if rule.entry.inferred)
        self.inferred = tuple(sorted(inferred, key=lambda rule: rule.cost))
        """The rules to look for, the plainest first."""
        self.splits = entry.components or []
        self.costs = {name: cost for name, cost in (entry.costs or {}).items() if cost is not None}
        """In nats, for each path and primitive that is searched."""
        self.noise = entry.noise or _SLIPS
        self.content = entry.model_dump_json()
        self.reference: str | CatalogueEntry = entry
        """How a document can give it: by its name, where it is bundled."""

    def __reduce__(self) -> tuple[Any, ...]:
        if isinstance(self.reference, str):
            return load_catalogue, (self.reference,)
        return _interned, (self.content,)

    @cached_property
    def identity(self) -> str:
        """What tells it from others, without the bundled entries, which a release may change."""
        if isinstance(self.reference, str):
            return self.reference
        usual = standard().entry
        own = {
            key: {
                name
                for name, each in getattr(self.entry, key).items()
                if each != getattr(usual, key).get(name)
            }
            for key in ("attributes", "rules")
        }
        changed = {key for key in ("costs", "noise") if getattr(self.entry, key) is not None}
        changed = {key for key in changed if getattr(self.entry, key) != getattr(usual, key)}
        include: Any = own | dict.fromkeys(changed, True)
        return self.entry.model_dump_json(include=include, exclude_defaults=True)

    @property
    def is_for_text(self) -> bool:
        """Whether it extends the catalogue `text`."""
        return "sequence" in (self.entry.costs or {})

    def rule(self, given: str | RuleEntry) -> Rule:
        """One of its own by name, or one that is written out."""
        return self.rules[given] if isinstance(given, str) else Rule(", ".join(given.holds), given)

    def linked(self, link: str) -> Attribute | None:
        """The attribute that a name such as `a.inner.size` ends in."""
        return self.attributes.get(plain_name(link.rpartition(".")[2]))

    def fault(
        self, declared: DeclaredRule, literal: bool = False
    ) -> tuple[str, str, str | None] | None:
        """The key at which a declared rule makes no sense here, why, and a fix.

        Unless it is taken `literal`ly, a rule may hold of any reading of its attribute.
        """
        for key, known in (("attribute", self.attributes), ("rule", self.rules)):
            if isinstance(name := getattr(declared, key), str) and name not in known:
                fix = did_you_mean(name, known) or f"the {key}s are {', '.join(known)}"
                return key, f"the catalogue has no {key} `{name}`", fix
        rule = self.rule(declared.rule)
        if unknown := next((link for link in rule.links if not self.linked(link)), None):
            name = unknown.rpartition(".")[2]
            message = f"the catalogue has no attribute `{name}`"
            return "rule", message, did_you_mean(name, self.attributes)
        if literal and not rule.is_plain:
            return "rule", f"`{rule.name}` {NOT_PLAIN}", None
        types = rule.entry.types
        readings = self.readings(declared.attribute)[: 1 if literal else None]
        if "set" in types or any(each.type in types for each in readings):
            return None
        own = self.attributes[declared.attribute].type
        message = f"`{declared.attribute}` is {own}, and `{rule.name}` needs {' or '.join(types)}"
        return "rule", message, None

    def readings(self, name: str) -> list[Attribute]:
        """An attribute, then the others that are only another way to read it."""
        others = (
            each
            for each in self.attributes.values()
            if each.entry.role == "derived" and each.entry.implies[:1] == [name]
            # A total over several attributes is a quantity of its own.
            if not (each.entry.total and each.entry.implies[1:])
        )
        return [self.attributes[name], *others]


@lru_cache(maxsize=32)
def _interned(content: str) -> Catalogue:
    return Catalogue(CatalogueEntry.model_validate_json(content))


def bundled_catalogues() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


def load_catalogue(name_or_path: StrPath = STANDARD) -> Catalogue:
    """A bundled catalogue by name, or a file."""
    if name := bundled_name(name_or_path, bundled_catalogues()):
        return _bundled(name)
    return _from_file(Path(name_or_path), 0)


def catalogue_in(
    reference: str | CatalogueEntry | None, source: Source, *at: Step, depth: int = 0
) -> Catalogue:
    """The catalogue that a document gives at `at`. A file is named relative to the document."""
    if isinstance(reference, CatalogueEntry):
        return _extended(reference, source, at, depth)
    if name := bundled_name(reference or STANDARD, bundled_catalogues()):
        return _bundled(name)
    path = Path(source.path or "").parent / str(reference).replace("\\", "/")
    if not path.suffix:
        known = bundled_catalogues()
        fix = did_you_mean(str(reference), known) or f"name a file, or one of {', '.join(known)}"
        message = f"no catalogue is named `{reference}`"
        raise RavenspecError(source.finding(UNKNOWN_CATALOGUE, message, at, fix=fix))
    if depth == MAX_EXTENSIONS:
        message = f"catalogues extend one another in a circle, or more than {depth} deep"
        raise RavenspecError(source.finding(INVALID_VALUE, message, at))
    return _from_file(path, depth + 1)


def whole_catalogue(entry: CatalogueEntry) -> Catalogue:
    """From the `entry` of a catalogue, which stands alone."""
    return _interned(entry.model_dump_json())


@lru_cache(maxsize=32)
def laid_over(own: Catalogue, base: Catalogue) -> Catalogue:
    """`base`, with what `own` changes in the bundled rules and costs, where `base` does not."""
    usual = load_catalogue(TEXT if own.is_for_text else STANDARD).entry

    def laid(key: str) -> dict[str, Any]:
        old, new, kept = (getattr(each, key) or {} for each in (usual, own.entry, base.entry))
        return kept | {
            name: new.get(name)
            for name in old | new
            if new.get(name) != old.get(name) and kept.get(name) == old.get(name)
        }

    rules = {name: each for name, each in laid("rules").items() if each}
    changes = {"rules": dict(islice(rules.items(), MAX_ENTRIES)), "costs": laid("costs") or None}
    return whole_catalogue(base.entry.model_copy(update=changes))


@lru_cache(maxsize=32)
def for_text(own: Catalogue | None) -> Catalogue:
    """The catalogue in which an item of text is read, where it names this one or none."""
    text = load_catalogue(TEXT)
    entry = (laid_over(own, text) if own else text).entry
    attributes = {
        name: AttributeEntry.model_construct(type=kind, reads=name)
        for name, kind in _TEXT_ATTRIBUTES.items()
    }
    return Catalogue(entry.model_copy(update={"attributes": attributes}))


@cache
def standard() -> Catalogue:
    return _bundled(STANDARD)


@cache
def _bundled(name: str) -> Catalogue:
    source = bundled_source(f"catalogues/{name}.yaml")
    catalogue = Catalogue(_extended(as_document(source, CatalogueDocument), source, (), 0).entry)
    catalogue.reference = name
    return catalogue


def _from_file(path: Path, depth: int) -> Catalogue:
    source = read_source(path)
    return _extended(as_document(source, CatalogueDocument), source, (), depth)


def _extended(own: CatalogueEntry, source: Source, at: tuple[Step, ...], depth: int) -> Catalogue:
    base = CatalogueEntry()
    if own.extends is not None:
        base = catalogue_in(own.extends, source, *at, "extends", depth=depth).entry
    attributes = {name: each for name, each in (base.attributes | own.attributes).items() if each}
    known = base.attributes | own.attributes
    where: tuple[Step, ...]
    for name, attribute in own.attributes.items():
        if attribute is None:
            continue
        lists = [(("implies",), attribute.implies), (("frees",), attribute.frees)]
        factors = ((("factors", n), each) for n, each in enumerate(attribute.factors or ()))
        for steps, others in (*lists, *factors):
            for index, other in enumerate(others):
                if other not in known:
                    where = (*at, "attributes", name, *steps, index)
                    message, fix = f"there is no attribute `{other}`", did_you_mean(other, known)
                    raise RavenspecError(source.finding(INVALID_VALUE, message, where, fix=fix))
    for name, rule in own.rules.items():
        for link in rule.links() if rule else ():
            if (other := plain_name(link.rpartition(".")[2])) not in known | _TEXT_ATTRIBUTES:
                message, fix = f"there is no attribute `{other}`", did_you_mean(other, known)
                where = (*at, "rules", name)
                raise RavenspecError(source.finding(INVALID_VALUE, message, where, fix=fix))
    if own.costs and Path(source.path or "").parent != _FOLDER:
        usual = _bundled(TEXT).entry.costs or {}
        for name in (name for name in own.costs if name not in usual):
            message, fix = f"no path or primitive is named `{name}`", did_you_mean(name, usual)
            where = (*at, "costs", name)
            raise RavenspecError(source.finding(INVALID_VALUE, message, where, fix=fix))
    for key in ("attributes", "rules"):
        kept = getattr(base, key)
        for name in (name for name, each in getattr(own, key).items() if not each):
            if name not in kept:
                message, fix = f"there is no `{name}` to drop", did_you_mean(name, kept)
                raise RavenspecError(
                    source.finding(INVALID_VALUE, message, (*at, key, name), fix=fix)
                )
    if not any(each.role == "basic" for each in attributes.values()):
        message = "the catalogue has no basic attribute, so no rule could hold of anything"
        raise RavenspecError(source.finding(INVALID_VALUE, message, (*at, "attributes")))
    whole = CatalogueEntry.model_construct(
        description=None,
        extends=None,
        attributes=attributes,
        rules={name: each for name, each in (base.rules | own.rules).items() if each},
        components=base.components if own.components is None else own.components,
        costs=(base.costs or {}) | (own.costs or {}) or None,
        noise=own.noise or base.noise,
    )
    return whole_catalogue(whole)
