"""From an item of declared figures to its `matrix-item` document."""

from dataclasses import asdict
from typing import Any

from ravenspec.files.yaml_text import format_yaml
from ravenspec.matrices.document import BLANK, ItemDocument
from ravenspec.matrices.matrix import MatrixItem
from ravenspec.pictures.figures import DEFAULT_ASPECT, SHADINGS, SIZES, Figure, Picture, first_slots

_SIZE_NAMES = {value: name for name, value in SIZES.items()}
_SHADING_NAMES: dict[float, str] = {value: name for name, value in SHADINGS.items()}
_IMPLIED = {"size": "large", "shading": "white", "orientation": 0, "aspect": DEFAULT_ASPECT}


def format_item(item: MatrixItem) -> str:
    """YAML that loads back as the same item."""
    cells = item.puzzle.figures
    if cells is None:
        raise ValueError("only an item of declared figures can be written as one document")
    gridded = any(figure.grid > 1 for cell in cells for figure in cell)
    implied = _IMPLIED if gridded else _IMPLIED | {"number": 1, "grid": 1}
    everywhere = [_keys(figure).items() for cell in cells for figure in cell]
    defaults = {
        key: value
        for key, value in (everywhere[0] if everywhere else ())
        if all((key, value) in keys for keys in everywhere) and implied.get(key) != value
    }

    def entry(cell: Picture) -> Any:
        known = (implied | defaults).items()
        figures = [dict(pair for pair in _keys(part).items() if pair not in known) for part in cell]
        return figures[0] if len(figures) == 1 else figures

    side, given = item.puzzle.side, len(item.puzzle.context)
    matrix = [*map(entry, cells[:given]), BLANK]
    document = {
        "format": ItemDocument.format_name(),
        "description": item.description,
        "source": item.source,
        "licence": item.licence,
        "structure": item.structure,
        "defaults": defaults,
        "matrix": [matrix[first : first + side] for first in range(0, side * side, side)],
        "options": [*map(entry, cells[given:])],
        "answer": item.answer,
        "faults": [*map(list, item.faults)],
        "norms": item.norms and asdict(item.norms),
    }
    return format_yaml({key: value for key, value in document.items() if value})


def _keys(figure: Figure) -> dict[str, Any]:
    by_rows = figure.slots == first_slots(figure.number)
    copies = {"number": figure.number} if by_rows else {"positions": [s + 1 for s in figure.slots]}
    return {
        "shape": figure.shape,
        "aspect": figure.aspect,
        "size": _SIZE_NAMES.get(figure.size, figure.size),
        "shading": _SHADING_NAMES.get(figure.shading, figure.shading),
        "orientation": figure.orientation,
        **copies,
        "grid": figure.grid,
    }
