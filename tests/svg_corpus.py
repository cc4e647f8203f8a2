"""Drawings that try SVG's features one at a time, and what was read of them as plain SVG."""

import re
from pathlib import Path
from random import Random

import numpy as np
from scipy.ndimage import minimum_filter

from ravenspec.pictures.paths import format_path
from ravenspec.pictures.svg import read_svg

SIDE = 100
_SPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
_SHORT = {
    "[R]": '<rect x="20" y="25" width="60" height="40"',
    "[L]": '<path d="M10 10H30V55H60V75H10Z"',
    "[P]": 'fill="none" stroke="black" stroke-width="2" stroke-linejoin="round"',
}
_WRAPPERS = (
    '<g transform="rotate(25 50 50) scale(.9)">{}</g>',
    '<g transform="scale(-1 1)" transform-origin="center" fill="teal">{}</g>',
    '<svg x="15" y="10" width="60" height="70" viewBox="10 0 70 90">{}</svg>',
    '<svg height="60%" viewBox="0 0 90 90" preserveAspectRatio="xMaxYMid slice">{}</svg>',
    '<symbol id="s{n}" viewBox="0 0 80 80">{}</symbol><use href="#s{n}" y="9" width="70"/>',
    '<clipPath id="c{n}"><circle cx="45" cy="45" r="35"/></clipPath>'
    '<g clip-path="url(#c{n})">{}</g>',
    '<rect width="100" height="100" fill="gold"/><g opacity=".6">{}</g>',
)


def _sections():
    text = Path(__file__).with_suffix(".txt").read_text()
    for section in text.split("\n== ")[1:]:
        name, *lines = section.splitlines()
        yield name, [line for line in lines if line and not line.startswith("#")]


CORPUS = dict(_sections())


def combinations(count):
    """Drawings of the corpus inside others' transforms, viewports, clipping and opacity."""
    random = Random(0)
    plain = [line for line in CORPUS["every renderer"] if not re.search("<root|<style", line)]
    for _ in range(count):
        line = random.choice(plain)
        for n, wrapper in enumerate(random.sample(_WRAPPERS, 2)):
            line = wrapper.format(line, n=n)
        yield line


def document(line):
    for short, meant in _SHORT.items():
        line = line.replace(short, meant)
    line = line if line.startswith("<root") else f'<root width="{SIDE}" height="{SIDE}">{line}'
    return f"<svg {_SPACES}{line.removeprefix('<root')}</svg>".encode()


def read(line):
    return read_svg(document(line), "a.svg")


def redrawn(pages):
    """One above another, with nothing but straight pieces in plain colours."""

    def path(mark):
        return (
            f'<path d="{format_path(mark.contours)}" fill="{mark.fill or "none"}" '
            f'stroke="{mark.ink or "none"}" stroke-width="{mark.width}" '
            f'fill-rule="{"evenodd" if mark.even_odd else "nonzero"}" '
            f'stroke-dasharray="{2 * mark.width * mark.dashed}" stroke-linejoin="round"/>'
        )

    cells = (
        f'<svg y="{n * SIDE}" width="{SIDE}" height="{SIDE}">{"".join(map(path, page.marks))}</svg>'
        for n, page in enumerate(pages)
    )
    size = f'width="{SIDE}" height="{SIDE * len(pages)}"'
    return f"<svg {_SPACES} {size}>{''.join(cells)}</svg>".encode()


def differ(one, other):
    """In the colour of any patch, or in more than the smoothing of edges."""
    gap = np.abs(one.astype(int) - other).max(axis=2)
    return minimum_filter(gap, 3).max() > 3 or (gap > 100).sum() > 12
