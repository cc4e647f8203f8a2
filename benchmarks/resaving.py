"""How answers hold when cells are saved another way: `python benchmarks/resaving.py FOLDER...`.

Each cell of each item is saved again, read back and answered by the default model.
"""

import io
import sys

from PIL import Image

import ravenspec
from ravenspec.pictures.images import decode_image

SIDES = (32, 48, 64, 80, 128, 160, 200, 333)


def saved(image, kind="PNG"):
    stream = io.BytesIO()
    image.save(stream, kind)
    return decode_image(stream.getvalue())


def scaled(side):
    return lambda image: saved(image.resize((side, side), Image.Resampling.LANCZOS))


SAVINGS = {
    "as they are": saved,
    "RGBA": lambda image: saved(image.convert("RGBA")),
    "JPEG": lambda image: saved(image, "JPEG"),
    **{f"{side} px": scaled(side) for side in SIDES},
}


def main(folders):
    read = ravenspec.read_items(folders)
    items = [each for each in read if isinstance(each, ravenspec.MatrixItem)]
    solver = ravenspec.ModelChoice("rook").load().solver

    def choice(puzzle, saving):
        context, options = (
            tuple(saving(Image.fromarray(ravenspec.draw_cell(cell))) for cell in cells)
            for cells in (puzzle.context, puzzle.options)
        )
        return solver.solve([ravenspec.Puzzle(context, options)])[0].choice

    clean = [choice(item.puzzle, saved) for item in items]
    print(f"cells        changed  right, of {len(items)}")
    for name, saving in SAVINGS.items():
        choices = [choice(item.puzzle, saving) for item in items]
        changed = sum(now != before for now, before in zip(choices, clean, strict=True))
        right = sum(now == item.answer for now, item in zip(choices, items, strict=True))
        print(f"{name:<12}{changed:>8}{right:>7}")


if __name__ == "__main__":
    main(sys.argv[1:])
