"""An oddity trial kept as a folder of numbered drawings, which a key names."""

from collections.abc import Sequence
from dataclasses import dataclass

from ravenspec.datasets.readers.entries import Entry, stamps
from ravenspec.datasets.readers.keys import Keyed
from ravenspec.datasets.readers.reading import LoadedItem
from ravenspec.findings import Finding
from ravenspec.items.cell_files import cell_from_file
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import MAX_OPTIONS, Puzzle
from ravenspec.pictures.images import MAX_IMAGE_BYTES


def numbered_drawings(names: Sequence[str]) -> list[str]:
    """1.svg, 2.svg and so on, if they are a folder's only drawings and enough for a trial."""
    drawings = {name.lower(): name for name in names if name.lower().endswith(".svg")}
    wanted = [f"{number}.svg" for number in range(1, len(drawings) + 1)]
    is_trial = 3 <= len(wanted) <= MAX_OPTIONS and drawings.keys() == set(wanted)
    return [drawings[name] for name in wanted] if is_trial else []


@dataclass(frozen=True, slots=True)
class OddityFolder:
    entry: Entry
    name: str
    drawings: tuple[Entry, ...]
    keyed: Keyed

    def read(self) -> LoadedItem:
        before, warnings = stamps(*self.drawings), list[Finding]()
        cells = [cell_from_file(f.read(MAX_IMAGE_BYTES), str(f), warnings) for f in self.drawings]
        answer, norms, findings = self.keyed.verdict(len(cells))
        item = MatrixItem(
            self.name,
            Puzzle((), tuple(cells), "oddity"),
            answer,
            str(self.entry),
            norms=norms,
            tags=self.keyed.tags,
            warnings=tuple(warnings),
        )
        return LoadedItem(item, before, findings, needs_answer=True)
