"""Cells that an item keeps in files of their own."""

from ravenspec.findings import Finding
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.images import cell_sized, decode_image


def cell_from_file(data: bytes, path: str, warnings: list[Finding]) -> Cell:
    """The figures of an SVG drawing, or an image's pixels. `warnings` gains what was left out."""
    if not path.lower().endswith(".svg"):
        return cell_sized(decode_image(data))
    from ravenspec.pictures.svg_figures import read_picture

    picture, left_out = read_picture(data, path)
    warnings += left_out
    return picture
