"""What the tasks on cases share: reading, content hashes, and the changes of their invariances."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import Annotated

from pydantic import Discriminator, Field, Tag

from ravenspec.analogy.case_files import read_cases
from ravenspec.analogy.logic.audit import KNOWLEDGE_SUFFIXES, audit_knowledge
from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.reading import load_vocabulary, split_case_path
from ravenspec.analogy.logic.terms import ENTITY_FUNCTIONS, Term, format_term
from ravenspec.analogy.logic.vocabulary import Vocabulary
from ravenspec.experiments.specs.task import Context, digest
from ravenspec.experiments.tasks._encoding import EncodingSettings
from ravenspec.experiments.tasks._matchers import MatcherSettings
from ravenspec.files.folders import files_under
from ravenspec.findings import Finding

INVARIANCES = ("entity-names", "fact-order")

CasePaths = Annotated[
    Annotated[str, Tag("one")] | Annotated[list[str], Field(min_length=1), Tag("list")],
    Discriminator(lambda raw: "one" if isinstance(raw, str) else "list"),
]


class CaseSettings(EncodingSettings, MatcherSettings):
    vocabulary: str | None = None
    """A file that declares predicates."""

    def read_vocabulary(self, context: Context) -> Vocabulary | None:
        return load_vocabulary(context.path(self.vocabulary)) if self.vocabulary else None

    def read(self, written: str | Iterable[str], context: Context) -> list[Case]:
        """The cases in files and folders, under the spec's vocabulary."""
        paths = [case_path(each, context) for each in listed(written)]
        return read_cases(paths, self.read_encoding(context), self.read_vocabulary(context))

    def errors(self, written: Iterable[str], context: Context) -> list[Finding]:
        """Those that `validate` finds in these files of facts, where the audit is thorough."""
        if not context.thorough:
            return []
        paths = [split_case_path(case_path(each, context))[0] for each in written]
        files = [file for at in paths for file in files_under(at)]
        facts = [file for file in files if file.suffix.lower() in KNOWLEDGE_SUFFIXES]
        found = audit_knowledge(facts, self.read_vocabulary(context))
        return [each for each in found if each.severity == "error"]


def listed(written: str | Iterable[str]) -> list[str]:
    return [written] if isinstance(written, str) else list(written)


def case_path(written: str, context: Context) -> str:
    """`FILE` or `FILE#NAME`, where the file is relative to the spec."""
    _, name = split_case_path(context.spec.parent / written)
    part = "" if name is None else f"#{name}"
    return f"{context.path(written.removesuffix(part))}{part}"


def as_shown(case: Case, context: Context) -> Case:
    """The case, changed as the invariance under test asks."""
    random = Random(f"{context.trial} {case.name}")
    if context.invariance == "entity-names":
        return case.renamed(new_names(case, "thing", random))
    return shuffled(case, random) if context.invariance else case


def declared_digest(case: Case) -> str:
    """Of its facts and of what is declared of them."""
    return digest(case_digest(case), vocabulary_digest(case.vocabulary))


def case_digest(case: Case) -> str:
    facts = (f"{format_term(fact)} {case.probabilities.get(fact, 1)}" for fact in case.facts)
    return digest(*sorted(facts))


def vocabulary_digest(vocabulary: Vocabulary) -> str:
    roles = (vocabulary.role(name) for name in sorted(vocabulary.predicates))
    declared = [(each.key, each.kind, each.commutative, each.ubiquitous) for each in roles]
    # Listed apart, so that a vocabulary with none keeps the hash that recordings hold.
    marked = [sorted(vocabulary.not_for_analogy), sorted(vocabulary.atomic - ENTITY_FUNCTIONS)]
    return digest(repr((declared, vocabulary.links, *(marked if any(marked) else ()))))


def shuffled(case: Case, random: Random) -> Case:
    return replace(case, facts=tuple(random.sample(case.facts, len(case.facts))))


def new_names(case: Case, prefix: str, random: Random) -> dict[Term, Term]:
    entities = random.sample(case.entities, len(case.entities))
    return {entity: f"{prefix}{number}" for number, entity in enumerate(entities)}
