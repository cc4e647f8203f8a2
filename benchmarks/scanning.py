"""How answers hold when Sandia sheets are scanned: `python benchmarks/scanning.py FOLDER...`.

Both sheets of each item are spoilt and saved, and the default model answers them from the files.
An item that is refused counts as wrong.
"""

import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps

import ravenspec

CREAM = np.array([250, 243, 221]) / 255


def levels(image):
    return np.asarray(image.convert("RGB"), float)


def picture(values):
    return Image.fromarray(values.clip(0, 255).round().astype(np.uint8))


def cream(image, random):
    return picture(levels(image) * CREAM)


def dim(image, random):
    return picture(25 + levels(image) * 0.7)


def grain(image, random):
    return picture(levels(image) + random.normal(0, 8, (image.height, image.width, 1)))


def margins(image, random):
    return ImageOps.expand(image.convert("RGB"), tuple(random.integers(0, 45, 4).tolist()), "white")


def ruled(image, random):
    image = image.convert("RGB")
    for at in range(0, image.width, 102):
        ImageDraw.Draw(image).rectangle((at, 0, at + 1, image.height), "black")
        ImageDraw.Draw(image).rectangle((0, at, image.width, at + 1), "black")
    return image


def scanned(image, random):
    """All at once, with each sheet at its own scale and a little askew."""
    image = ImageOps.expand(margins(image, random), 10, "white")
    scale = random.uniform(1, 2)
    image = image.resize((round(image.width * scale), round(image.height * scale)), Image.LANCZOS)
    image = image.rotate(random.uniform(-1.5, 1.5), Image.BICUBIC, fillcolor="white")
    return grain(cream(image.filter(ImageFilter.GaussianBlur(0.6)), random), random)


SPOILINGS = {
    "as they are": lambda image, random: image,
    "cream paper": cream,
    "dim": dim,
    "grain": grain,
    "uneven margins": margins,
    "ruled": ruled,
    "inverted": lambda image, random: ImageOps.invert(image.convert("RGB")),
    "scanned": scanned,
}


def score(items, spoil, model):
    right = answered = 0
    with tempfile.TemporaryDirectory() as folder:
        for index, item in enumerate(items):
            random = np.random.default_rng(index)
            for ending in (".png", "_Answers.png"):
                sheet = Image.open(item.path.removesuffix(".png") + ending)
                spoil(sheet, random).save(Path(folder, f"{index}{ending}"), compress_level=1)
        start = time.process_time()
        for answer in ravenspec.solve(folder, model):
            if isinstance(answer, ravenspec.Answer) and answer.solution:
                answered += 1
                right += answer.solution.choice == items[int(answer.item.name)].answer
    return right, len(items) - answered, (time.process_time() - start) / len(items)


def main(paths):
    items = [each for each in ravenspec.read_items(paths) if isinstance(each, ravenspec.MatrixItem)]
    model = ravenspec.ModelChoice().load()
    print(f"sheets          right of {len(items)}  refused  CPU ms an item")
    for name, spoil in SPOILINGS.items():
        right, refused, seconds = score(items, spoil, model)
        print(f"{name:<16}{right:>4} {right / len(items):>7.1%}{refused:>9}{1000 * seconds:>16.0f}")


if __name__ == "__main__":
    main(sys.argv[1:])
