"""Rewrites the gallery, the charts of shapes and paints, and the README's picture."""

from collections.abc import Sequence
from html import escape
from pathlib import Path
from textwrap import wrap

from ravenspec import Answer, solve
from ravenspec.files.disk import write_atomically
from ravenspec.items.loading import load_item
from ravenspec.items.sheets import item_svg
from ravenspec.pictures.declaring import changed
from ravenspec.pictures.figures import Figure
from ravenspec.pictures.markup import cell_markup, svg_page
from ravenspec.pictures.paints import COLOURS, LINES, TEXTURES
from ravenspec.pictures.shapes import shape_names

ROOT = Path(__file__).resolve().parent.parent
SIDE, COLUMNS = 72, 12
SHOWN = ROOT / "stimuli/bundled-test/items/43-three-at-once.yaml"

INTRODUCTION = """\
<!-- Written by scripts/gallery.py from stimuli/bundled-test. -->
# Gallery

These are the items of [the bundled test](items.md#the-bundled-test), each with its whole source.
The first 55 run from easy to hard. Copy the one that is nearest to what you want to write.
[Items and figures](items.md) explains the settings.
"""


def chart(figures: Sequence[tuple[str, Figure]]) -> str:
    parts = []
    for index, (name, figure) in enumerate(figures):
        row, column = divmod(index, COLUMNS)
        parts.append(
            f'<g transform="translate({column * SIDE} {row * (SIDE + 14)})">'
            f"{cell_markup((figure,), SIDE)}"
            f'<text x="{SIDE // 2}" y="{SIDE + 6}" font-size="10">{name}</text></g>'
        )
    return svg_page(COLUMNS * SIDE, (row + 1) * (SIDE + 14), "\n".join(parts))


def solved(path: Path) -> str:
    """The item beside what the default model finds in it, which never sees the declared rules."""
    item = load_item(path)
    (answer,) = solve(item)
    assert isinstance(answer, Answer)
    assert answer.solution
    found = answer.solution
    parts = [f'<g transform="scale(0.6)">{item_svg(item.puzzle)}</g><g text-anchor="start">']
    y = 20
    choice = f"option {found.choice}, with probability {max(found.probabilities):.2f}"
    for heading, sentences in ("Rules found", found.rules), ("Answer", [choice]):
        y += 40
        parts.append(f'<text x="300" y="{y}" font-size="18" font-weight="bold">{heading}</text>')
        for sentence in sentences:
            y += 10
            for line in wrap(sentence[0].upper() + sentence[1:] + ".", 54):
                y += 22
                parts.append(f'<text x="300" y="{y}" font-size="16">{escape(line)}</text>')
    return svg_page(760, 370, "\n".join([*parts, "</g>"]))


def derived_files() -> dict[str, str]:
    paints = {"colour": COLOURS, "texture": TEXTURES, "line": LINES}
    disc = Figure("circle", shading=1)
    files = {
        "docs/images/solved.svg": solved(SHOWN),
        "docs/images/shapes.svg": chart([(n, Figure(n, shading=1)) for n in shape_names()]),
        "docs/images/paints.svg": chart(
            [(name, changed(disc, {key: name})) for key, names in paints.items() for name in names]
        ),
    }
    sections = [INTRODUCTION]
    for path in sorted(ROOT.glob("stimuli/bundled-test/*/*.yaml"), key=lambda path: path.name):
        picture = f"images/gallery/{path.stem}.svg"
        files[f"docs/{picture}"] = item_svg(load_item(path).puzzle)
        sections.append(
            f"## {path.stem}\n\n<table><tr><td>\n\n![The item {path.stem}]({picture})\n\n"
            f"</td><td>\n\n```yaml\n{path.read_text('utf-8')}```\n\n</td></tr></table>\n"
        )
    return files | {"docs/gallery.md": "\n".join(sections)}


if __name__ == "__main__":
    for name, content in derived_files().items():
        write_atomically(ROOT / name, content, overwrite=True)
