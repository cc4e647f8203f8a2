"""Drafted items as files."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ravenspec.authoring.drafting.checks import rule_check
from ravenspec.authoring.drafting.clones import clones_of
from ravenspec.authoring.drafting.distractors import with_distractors
from ravenspec.authoring.rendering import FileNames
from ravenspec.authoring.stimuli import Stimulus, read_stimuli
from ravenspec.datasets.readers.entries import stamp
from ravenspec.datasets.readers.walk import Paths, as_paths
from ravenspec.files.disk import refuse_existing, write_atomically
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes.authoring import NO_STIMULUS, SOURCE_FILE
from ravenspec.items.item import MatrixItem
from ravenspec.items.saving import format_item


@dataclass(frozen=True, slots=True)
class Drafted:
    """An item that was written."""

    path: Path
    item: MatrixItem
    rules: tuple[str, ...]
    """Those by which the rule check upholds its answer, in words."""


def write_distractors(
    paths: Paths,
    out: StrPath,
    *,
    options: int | None = None,
    seed: int = 0,
    overwrite: bool = False,
) -> list[Drafted | Finding]:
    """Writes OUT/NAME.yaml for each item, `with_distractors`. A finding says why one is not."""
    return list(
        _write(paths, out, [""], lambda item: [with_distractors(item, options, seed)], overwrite)
    )


def write_clones(
    paths: Paths, out: StrPath, *, count: int = 2, seed: int = 0, overwrite: bool = False
) -> list[Drafted | Finding]:
    """Writes OUT/NAME-1.yaml and so on, the `clones_of` each item. A finding says why not."""
    suffixes = [f"-{number}" for number in range(1, count + 1)]
    return list(_write(paths, out, suffixes, lambda item: clones_of(item, count, seed), overwrite))


def _write(
    paths: Paths,
    out: StrPath,
    suffixes: Sequence[str],
    draft: Callable[[MatrixItem], Sequence[MatrixItem]],
    overwrite: bool,
) -> Iterator[Drafted | Finding]:
    # All is read first, so that nothing that is written is read in its turn.
    found, names = list(read_stimuli(as_paths(paths))), FileNames()
    stimuli = [each for each in found if isinstance(each, Stimulus)]
    sources = {state for each in stimuli for state in each.sources.values()}
    yield from (each for each in found if isinstance(each, Finding))
    if stimuli and not any(isinstance(each.subject, MatrixItem) for each in stimuli):
        yield NO_STIMULUS.finding("no item is here", stimuli[0].root)
    for stimulus in stimuli:
        if not isinstance(stimulus.subject, MatrixItem):
            continue
        name = names.of(stimulus)
        targets = [Path(out, f"{name}{suffix}.yaml") for suffix in suffixes]
        try:
            for target in targets:
                if (state := stamp(str(target))) and state in sources:
                    message, fix = "an item is read from it", "choose another --out"
                    raise SOURCE_FILE.error(message, target, fix=fix)
            if not overwrite:
                refuse_existing(targets)
            for target, item in zip(targets, draft(stimulus.subject), strict=True):
                write_atomically(target, format_item(item), overwrite=overwrite)
                yield Drafted(target, item, rule_check(item, item.keyed_puzzle.options).rules)
        except RavenspecError as error:
            yield from error.findings
