"""How often a printed puzzle is cut rightly: `python benchmarks/segmentation.py [PAGES [SEED]]`.

The items of the bundled test are printed in random layouts by tests/pages.py, which knows where it
put each cell. A cut is right if it finds every cell in order, and their places and sizes agree
within 8% of a side. A wrong one is counted as `warned` if it gets `guessed-cut`.
"""

import sys
import time
from collections import Counter, defaultdict
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from random import Random

import numpy as np

import ravenspec
from ravenspec.perception.segmentation import cut_puzzle
from ravenspec.perception.segmentation.page import MARGIN

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from pages import any_layout, printed

VERDICTS = ("right", "inexact", "refused", "warned", "wrong")
KINDS = ("framed or ruled", "partly unruled", "wholly unruled")


def verdict(picture, places):
    try:
        cut = cut_puzzle(picture)
    except ravenspec.RavenspecError:
        return "refused"
    boxes, wrong = cut.context + cut.by_labels().options, "warned" if cut.doubt else "wrong"
    if len(boxes) != len(places):
        return wrong
    scale = (cut.picture.shape[1] - 2 * MARGIN) / picture.shape[1]
    found = np.array([(box.x - MARGIN, box.y - MARGIN, box.width) for box in boxes]) / scale
    wanted = np.array([(left + side / 2, top + side / 2, side) for left, top, side in places])
    errors = (found - wanted) / wanted[:, 2:]
    if np.abs(errors[:, :2]).max() > 0.35:
        return wrong
    return "right" if np.ptp(errors, axis=0).max() <= 0.08 else "inexact"


def main(pages=200, first=5000):
    folder = files("ravenspec.stimuli") / "bundled-test" / "items"
    puzzles = [item.puzzle for item in ravenspec.read_items(str(folder))]
    counts, seconds = defaultdict(Counter), Counter()
    for seed in range(first, first + pages):
        random = Random(seed)
        puzzle = random.choice(puzzles)
        layout, columns = any_layout(random, len(puzzle.options)), None
        if puzzle.form != "matrix":
            # A row has no lines that cross, and only its question mark shows where it ends.
            framing = layout.matrix.replace("open", "table")
            layout, columns = (
                replace(layout, matrix=framing, question_mark=True),
                len(puzzle.context) + 1,
            )
        context, options = (
            [ravenspec.draw_cell(cell, 160) for cell in cells]
            for cells in (puzzle.context, puzzle.options)
        )
        picture, places = printed(context, options, layout, columns, seed)
        kind, start = KINDS[(layout.matrix, layout.options).count("none")], time.process_time()
        counts[kind][verdict(picture, places)] += 1
        seconds[kind] += time.process_time() - start
    print(f"{'pages':>22}", *(f"{each:>8}" for each in VERDICTS), "  CPU ms a page")
    for kind in KINDS:
        total = counts[kind].total()
        row = (f"{counts[kind][each]:>8}" for each in VERDICTS)
        print(f"{kind:<16}{total:>6}", *row, f"{1000 * seconds[kind] / max(1, total):>15.0f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
