"""From a `stimulus-set` document to its cards.

A sweep reads the same files at each of its points, so what they hold is kept by their content.
"""

from dataclasses import replace
from functools import lru_cache, reduce
from operator import or_
from pathlib import Path

from ravenspec.analogy.word_learning.cards import Card, StimulusSet
from ravenspec.analogy.word_learning.document import StimulusSetDocument
from ravenspec.encoding.document import ObjectEntry
from ravenspec.encoding.filters import Filters
from ravenspec.encoding.loading import build_scene, scene_from_source
from ravenspec.encoding.predicates import VOCABULARY
from ravenspec.encoding.scene import Scene
from ravenspec.files.disk import read_bytes
from ravenspec.files.documents import DOCUMENT_SUFFIXES, as_document, parse_source, size_limit
from ravenspec.files.source import Source, Step
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import logic as logic_codes
from ravenspec.logic.cases import Case
from ravenspec.logic.reading import load_case, parse_case, split_case_path
from ravenspec.logic.syntax import MAX_BYTES
from ravenspec.logic.vocabulary import Vocabulary

_At = tuple[Step, ...]

_NOT_SETS = (".scene", ".spec", ".claims", ".recording")


def load_stimulus_set(
    path: StrPath, filters: Filters | None = None, vocabulary: Vocabulary | None = None
) -> StimulusSet:
    """`filters` and `vocabulary` overrule what the set and its cards declare."""
    source, document, inline = _declared(Path(path), read_bytes(path, size_limit(path)))
    cards: list[Card] = []
    findings: list[Finding] = []
    for at, content in inline.items():
        try:
            read = _in_file(content, source, at) if isinstance(content, Path) else content
        except RavenspecError as error:
            findings += error.findings
            continue
        if isinstance(read, Scene):
            own = replace(read, filters=read.filters.over(document.filters))
            cards.append(Card.of_scene(own, filters))
        else:
            cards.append(Card.of_case(read))
    if findings:
        raise RavenspecError(*findings)
    # One vocabulary for all, so that a written `sameShapes` means what a derived one does.
    drawn_first = sorted(cards, key=lambda card: card.scene is None)
    joined = reduce(or_, (card.case.vocabulary for card in drawn_first), VOCABULARY) | vocabulary
    cards = [replace(card, case=replace(card.case, vocabulary=joined)) for card in cards]
    return StimulusSet(document.word, tuple(cards[:-2]), *cards[-2:])


def sets_in(folder: Path) -> list[Path]:
    """Every document in the folder that is not named as a scene, a spec or an expected result."""
    return [
        path
        for path in sorted(folder.glob("[!.]*"))
        if path.suffix.lower() in DOCUMENT_SUFFIXES and not path.stem.lower().endswith(_NOT_SETS)
    ]


@lru_cache(maxsize=128)
def _declared(
    path: Path, data: bytes
) -> tuple[Source, StimulusSetDocument, dict[_At, Scene | Case | Path]]:
    source = parse_source(data, path)
    document = as_document(source, StimulusSetDocument)
    entries: dict[_At, list[ObjectEntry] | str] = {
        **{("standards", index): entry for index, entry in enumerate(document.standards)},
        ("relational_match",): document.relational_match,
        ("object_match",): document.object_match,
    }
    contents: dict[_At, Scene | Case | Path] = {}
    findings: list[Finding] = []
    for at, entry in entries.items():
        role = f"standard-{int(at[1]) + 1}" if at[1:] else str(at[0]).replace("_", "-")
        name = f"{document.word}-{role}"
        try:
            if isinstance(entry, list):
                contents[at] = build_scene(name, entry, document, source, at)
            elif entry.lstrip().startswith(("(", ";")):
                contents[at] = _written(name, entry, source, at)
            else:
                contents[at] = path.parent / entry.strip().replace("\\", "/")
        except RavenspecError as error:
            findings += error.findings
    if findings:
        raise RavenspecError(*dict.fromkeys(findings))
    return source, document, contents


def _written(name: str, text: str, source: Source, at: _At) -> Case:
    def placed(finding: Finding) -> Finding:
        within = (
            f"line {finding.line} of the card: " if "\n" in text.strip() and finding.line else ""
        )
        return _at_card(finding, within, source, at)

    try:
        case = parse_case(text)
    except RavenspecError as error:
        raise RavenspecError(*map(placed, error.findings)) from error
    if not case.facts:
        raise RavenspecError(source.finding(logic_codes.UNKNOWN_CASE, "the card has no facts", at))
    return replace(case, name=name, warnings=tuple(map(placed, case.warnings)))


def _in_file(written: Path, source: Source, at: _At) -> Scene | Case:
    path, name = split_case_path(written)
    is_scene = written.suffix.lower() in DOCUMENT_SUFFIXES
    try:
        data = read_bytes(path, size_limit(path) if is_scene else MAX_BYTES)
    except RavenspecError as error:
        raise RavenspecError(_at_card(error.findings[0], f"{path.name}: ", source, at)) from error
    return _scene(path, data) if is_scene else _case(path, name, data)


@lru_cache(maxsize=256)
def _scene(path: Path, data: bytes) -> Scene:
    return scene_from_source(parse_source(data, path))


@lru_cache(maxsize=64)
def _case(path: Path, name: str | None, _content: bytes) -> Case:
    return load_case(path, name)


def _at_card(finding: Finding, prefix: str, source: Source, at: _At) -> Finding:
    spot = source.finding(file_codes.INVALID_VALUE, prefix + finding.message, at, fix=finding.fix)
    return replace(spot, code=finding.code, severity=finding.severity)
