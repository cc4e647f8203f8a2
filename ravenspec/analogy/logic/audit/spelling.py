"""Names that are one slip of the hand away from an established name."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator

from ravenspec.analogy.logic.audit.corpus import Corpus
from ravenspec.analogy.logic.declarations import is_declaration
from ravenspec.analogy.logic.syntax import SExpression
from ravenspec.analogy.logic.terms import Term, head, is_membership, is_number
from ravenspec.findings import Code, Finding
from ravenspec.findings.codes import logic as codes

_RARE = 2
_LONGEST = 60
# These say which words stand for their last argument.
_LEXICAL = frozenset({"indexedpropername", "multiwordstring", "compoundstring", "denotation"})
_WELL_KNOWN = (
    "in-microtheory", "ist-Information", "isa", "genls", "genlPreds", "genlMt", "arity", "comment",
    "nameString", "disjointWith", "Collection", "Predicate", "BinaryPredicate",
    "SymmetricBinaryPredicate", "above", "below", "leftOf", "rightOf", "objectContains",
    "biggerThan", "darkerThan", "sameShapes", "notForAnalogy", "atomicAnalogyNat",
    "ubiquitousForAnalogy", "NotForAnalogyPredicate", "AtomicAnalogyNAT-Function",
)  # fmt: skip


def check_spelling(corpus: Corpus) -> Iterator[Finding]:
    predicates = _Names(codes.MISSPELT_PREDICATE, str.casefold)
    entities = _Names(codes.MISSPELT_ENTITY, str)
    declared = corpus.vocabulary.predicates
    for theory in corpus.theories:
        phrases = {id(part) for form in theory.forms for part in _words(form)}
        for form in (form for form in theory.forms if id(form) not in phrases):
            declares, words = is_declaration(form), _words(form)
            for position, name in enumerate(form):
                if not isinstance(name, str) or name[0] in '?:"' or is_number(name):
                    continue
                if declares or not position or (position == 2 and is_membership(form)):
                    predicates.perceive(name, form, theory.file.path)
                elif name not in words:
                    entities.perceive(name, form, theory.file.path)
    names = [each.name for each in declared.values()]
    predicates.declare((*names, *corpus.vocabulary.parents, *_WELL_KNOWN))
    entities.declare(name for name in corpus.types if isinstance(name, str))
    entities.declare(name for file in corpus.files for name in (*file.names, *file.named))
    # A collection can be an argument too.
    entities.declare(name for name in entities.uses if name.casefold() in predicates.declared)
    entities.declare(predicates.spellings[key] for key in corpus.vocabulary.parents)
    yield from predicates.misspellings()
    yield from entities.misspellings()


def _words(form: SExpression) -> Collection[Term]:
    """The arguments that are words of a language, as `rex` is in `(namedBy Rex rex)`."""
    if head(form) in _LEXICAL:
        return form[1:-1]
    names = {part for part in form[1:] if isinstance(part, str)}
    return (
        set()
        if is_membership(form)
        else names & {each.lower() for each in names if each != each.lower()}
    )


class _Names:
    """The uses of one sort of name. `key` gives what is left of a name when two are compared."""

    def __init__(self, code: Code, key: Callable[[str], str]) -> None:
        self.code, self.key = code, key
        self.uses: Counter[str] = Counter()
        self.declared: set[str] = set()
        self.spellings: dict[str, str] = {}
        self.places: dict[str, tuple[SExpression, str | None]] = {}
        self.files: dict[str, set[str | None]] = defaultdict(set)

    def perceive(self, name: str, form: SExpression, path: str | None) -> None:
        key = self.key(name)
        self.uses[key] += 1
        self.spellings.setdefault(key, name)
        self.places.setdefault(key, (form, path))
        self.files[key].add(path)

    def declare(self, names: Iterable[str]) -> None:
        for name in names:
            self.declared.add(self.key(name))
            self.spellings.setdefault(self.key(name), name)

    def misspellings(self) -> Iterator[Finding]:
        rare: dict[str, list[str]] = defaultdict(list)
        for key, uses in self.uses.items():
            if uses <= (1 if key in self.declared else _RARE):
                for shortened in _shortenings(key):
                    rare[shortened].append(key)
        meant: dict[str, list[str]] = defaultdict(list)
        for key, name in self.spellings.items():
            if key in self.declared or self.uses[key] > 1:
                for near in {each for cut in _shortenings(key) for each in rare.get(cut, ())}:
                    if self._outweighs(key, near) and _is_slip(self.spellings[near], name):
                        meant[near].append(key)
        for suspect, keys in sorted(meant.items()):
            form, path = self.places[suspect]
            likeliest = self.spellings[min(keys, key=lambda key: (-self.uses[key], key))]
            message = f"`{self.spellings[suspect]}` is rare here, and very like `{likeliest}`"
            yield form.finding(self.code, message, path, f"did you mean `{likeliest}`?")

    def _outweighs(self, key: str, suspect: str) -> bool:
        is_apart = self.files[key].isdisjoint(self.files[suspect])
        if is_apart and self.uses[suspect] > 1 and key.casefold() == suspect.casefold():
            return False  # One file has a `dog` throughout, and another a `Dog`.
        if suspect in self.declared:  # The slip may be in the declaration itself.
            return key not in self.declared and self.uses[key] > _RARE
        return key in self.declared or self.uses[key] >= 2 * self.uses[suspect]


def _shortenings(name: str) -> set[str]:
    """The name, and the name less any one character. Two names a slip apart share one."""
    name = name.casefold()
    cuts = range(len(name)) if len(name) <= _LONGEST else ()
    return {name, *(name[:cut] + name[cut + 1 :] for cut in cuts if not name[cut].isdigit())}


def _is_slip(typed: str, meant: str) -> bool:
    """Whether they differ by a typing error, unlike `rule1` and `rule2`, or `Cat` and `Car`."""
    if typed.casefold() == meant.casefold():
        return len(meant) >= 3
    start = _shared_start(typed, meant)
    end = _shared_start(typed[start:][::-1], meant[start:][::-1])
    wrong, right = typed[start : len(typed) - end], meant[start : len(meant) - end]
    if len(wrong) == len(right) == 2:
        return wrong.lower() == right.lower()[::-1] and wrong.isalpha() and len(meant) >= 3
    if len(wrong) > 1 or len(right) > 1 or len(meant) < (5 if wrong and right else 4):
        return False
    changed = wrong + right
    if not changed.strip("-_"):
        return True
    # A word's first letter sets names apart on purpose: `blockA`, `block-b`, `rcc8-EC`, `mouse`.
    starts_word = not meant[start - 1 : start].isalpha() or changed.isupper()
    return changed.isalpha() and not starts_word


def _shared_start(first: str, second: str) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    differing = (at for at, (one, other) in pairs if one.lower() != other.lower())
    return next(differing, min(len(first), len(second)))
