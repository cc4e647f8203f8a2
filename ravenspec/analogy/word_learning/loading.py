"""From a `stimulus-set` document to its cards."""

from dataclasses import replace
from functools import lru_cache, reduce
from operator import or_
from pathlib import Path

from ravenspec.analogy.case_files import names_pictures
from ravenspec.analogy.encoding.document import SceneEntry
from ravenspec.analogy.encoding.filters import Filters
from ravenspec.analogy.encoding.loading import build_scene, scene_named_in
from ravenspec.analogy.encoding.predicates import VOCABULARY
from ravenspec.analogy.encoding.scene import Scene
from ravenspec.analogy.encoding.settings import Encoding
from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.reading import load_case, parse_case, split_case_path
from ravenspec.analogy.logic.vocabulary import Vocabulary
from ravenspec.analogy.word_learning.cards import Card, StimulusSet
from ravenspec.analogy.word_learning.document import StimulusSetDocument
from ravenspec.files.disk import read_bytes
from ravenspec.files.documents import as_document, parse_source, size_limit
from ravenspec.files.gathering import each_loaded
from ravenspec.files.source import Source, Step
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import logic as logic_codes

_At = tuple[Step, ...]


def load_stimulus_set(
    path: StrPath,
    filters: Filters | None = None,
    vocabulary: Vocabulary | None = None,
    encoding: Encoding | None = None,
) -> StimulusSet:
    """`filters` and `vocabulary` overrule what the set and its cards declare."""
    source, document, inline = _declared(Path(path), read_bytes(path, size_limit(path)))

    def card(at: _At) -> Card:
        content = inline[at]
        read = _in_file(content, document, source, at) if isinstance(content, str) else content
        return (
            Card.of_scene(read, filters, encoding)
            if isinstance(read, Scene)
            else Card.of_case(read)
        )

    cards = each_loaded(card, inline)
    # One vocabulary for all, so that a written `sameShapes` means what a derived one does.
    drawn_first = sorted(cards, key=lambda card: card.scene is None)
    joined = reduce(or_, (card.case.vocabulary for card in drawn_first), VOCABULARY) | vocabulary
    cards = [replace(card, case=replace(card.case, vocabulary=joined)) for card in cards]
    return StimulusSet(document.word, tuple(cards[:-2]), *cards[-2:])


@lru_cache(maxsize=128)  # Every point of a sweep reads the same files.
def _declared(
    path: Path, data: bytes
) -> tuple[Source, StimulusSetDocument, dict[_At, Scene | Case | str]]:
    source = parse_source(data, path)
    document = as_document(source, StimulusSetDocument)
    entries: dict[_At, list[SceneEntry] | str] = {
        **{("standards", index): entry for index, entry in enumerate(document.standards)},
        ("relational_match",): document.relational_match,
        ("object_match",): document.object_match,
    }

    def content(at: _At) -> Scene | Case | str:
        role = f"standard-{int(at[1]) + 1}" if at[1:] else str(at[0]).replace("_", "-")
        name, entry = f"{document.word}-{role}", entries[at]
        if isinstance(entry, list):
            return build_scene(name, entry, document, source, at)
        is_facts = entry.lstrip().startswith(("(", ";"))
        return _written(name, entry, source, at) if is_facts else entry.strip()

    return source, document, dict(zip(entries, each_loaded(content, entries), strict=True))


def _written(name: str, text: str, source: Source, at: _At) -> Case:
    def placed(finding: Finding) -> Finding:
        within = (
            f"line {finding.line} of the card: " if "\n" in text.strip() and finding.line else ""
        )
        return source.moved(finding, at, within)

    try:
        case = parse_case(text)
    except RavenspecError as error:
        raise RavenspecError(*map(placed, error.findings)) from error
    if not case.facts:
        raise RavenspecError(source.finding(logic_codes.UNKNOWN_CASE, "the card has no facts", at))
    return replace(case, name=name, warnings=tuple(map(placed, case.warnings)))


def _in_file(written: str, book: StimulusSetDocument, source: Source, at: _At) -> Scene | Case:
    if names_pictures(written):
        return scene_named_in(written, book, source, at)
    path, name = split_case_path(Path(source.path or "").parent / written.replace("\\", "/"))
    try:
        return load_case(path, name)
    except RavenspecError as error:
        if error.findings[0].code != file_codes.UNREADABLE_FILE.name:
            raise
        raise RavenspecError(source.moved(error.findings[0], at, f"{path.name}: ")) from error
