"""Cells that an item keeps in files of their own."""

from collections.abc import Sequence
from dataclasses import replace

from ravenspec.files.source import Source, Step
from ravenspec.findings import Finding, RavenspecError
from ravenspec.findings.codes import files as codes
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


def placed(error: RavenspecError, source: Source, at: Sequence[Step], prefix: str = "") -> Finding:
    """An error's first finding, at a part of a document."""
    cause = error.findings[0]
    there = source.finding(codes.INVALID_VALUE, prefix + cause.message, at, fix=cause.fix)
    return replace(there, code=cause.code)
