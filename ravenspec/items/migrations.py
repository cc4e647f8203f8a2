"""`matrix-item/1`, as the version 2 document that means the same."""

from typing import Any

from ravenspec.files.source import plain_key
from ravenspec.items.document import ItemDocument
from ravenspec.pictures.declaring import DOT, keys_of
from ravenspec.pictures.entries import FigureEntry
from ravenspec.pictures.figures import EVEN_SHAPES


def current(document: ItemDocument) -> ItemDocument:
    """In version 1, fills were not opaque, every figure stood in the item's grid, and a circle and
    a square were an ellipse and a rectangle."""
    if document.format != "matrix-item/1":
        return document
    stated = keys_of(document.defaults)
    shapes = {even: FigureEntry(shape=oblong, aspect=1.0) for oblong, even in EVEN_SHAPES.items()}
    if "opaque" not in stated:
        shapes[DOT] = FigureEntry(shape=DOT, opaque=True)
    own = set(map(plain_key, document.shapes))
    counted = {} if "positions" in stated else {"number": 1}
    return document.model_copy(
        update={
            "format": "matrix-item/2",
            "shapes": {n: s for n, s in shapes.items() if n not in own} | document.shapes,
            "defaults": document.defaults.model_copy(update={"opaque": False} | counted | stated),
            "backdrop": _see_through(document.backdrop),
        }
    )


def _see_through(entry: Any) -> Any:
    """The defaults do not reach a backdrop."""
    if isinstance(entry, list):
        return [*map(_see_through, entry)]
    if isinstance(entry, dict):
        return {name: _see_through(part) for name, part in entry.items()}
    if isinstance(entry, FigureEntry) and entry.opaque is None and entry.shape != DOT:
        return entry.model_copy(update={"opaque": False})
    return entry
