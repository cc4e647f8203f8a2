"""What `learn` gains: python benchmarks/learning.py [BANK...]

A catalogue is learned from every other item of a bank, without keys, and the other half is solved
with it and without. The last row gives the paper's selector each learned rule as a feature.
"""

import argparse
import json
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from text_items import text_items
from unusual_items import unusual_items

import ravenspec
from ravenspec.items.item import MatrixItem
from ravenspec.models.accuracy import scores
from ravenspec.models.solvers import ModelChoice

COUNTING = ("greater-count", "mean-count", "twice-and-once", "sum-less-one", "gap-between")
BANKS: dict[str, Callable[[], list[MatrixItem]]] = {
    "counting": lambda: [item for item in unusual_items(20, 2) if item.tags["kind"] in COUNTING],
    "numbers": lambda: list(text_items("matrix", 12, 2)),
}


def measured(items: Sequence[MatrixItem], model: ModelChoice) -> list[str]:
    loaded = model.load()
    list(ravenspec.solve(items[:1], loaded))
    start = time.process_time()
    answers = [
        each for each in ravenspec.solve(items, loaded) if isinstance(each, ravenspec.Answer)
    ]
    seconds = time.process_time() - start
    marks = [mark for each in answers if (mark := scores(each.solution, each.item.answer))]
    top, expected = fmean(m.top_choice for m in marks), fmean(m.expected for m in marks)
    return [f"{top:.1%}", f"{expected:.1%}", f"{1000 * seconds / len(items):.0f}"]


def criteria_of(learned: ravenspec.Learned, catalogue: Path) -> Path:
    """The `extended` criteria, and one more feature for each learned rule of numbers."""
    rules = learned.catalogue.rules
    features = [
        {"name": name, "criteria": [{"when": {"number": name}, "probability": 1}], "otherwise": 0.5}
        for name in learned.library.named
        if rules[name].is_plain and "ordinal" in rules[name].entry.types
    ]
    document = ravenspec.load_criteria("extended").model_dump(exclude_defaults=True)
    document |= {"catalogue": catalogue.name, "features": document["features"] + features}
    (path := catalogue.with_name("criteria.json")).write_text(json.dumps(document))
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("banks", nargs="*", metavar="BANK", help=", ".join(BANKS))
    print("| bank | items | model | top choice | probability of the key | CPU ms an item |")
    print("|---" * 6 + "|")
    for name in parser.parse_args().banks or BANKS:
        bank = BANKS[name]()
        with TemporaryDirectory() as folder:
            learned = ravenspec.learn(bank[::2], path := Path(folder) / "learned.yaml")
            models = {
                "inducer": ModelChoice(),
                f"with {len(learned.library.named)} learned rules": ModelChoice(catalogue=path),
            }
            if name == "counting":
                models["selector, `extended`"] = ModelChoice(criteria="extended")
                models["with the learned rules too"] = ModelChoice(
                    criteria=criteria_of(learned, path)
                )
            for label, model in models.items():
                row = [name, str(len(bank[1::2])), label, *measured(bank[1::2], model)]
                print("| " + " | ".join(row) + " |", flush=True)


if __name__ == "__main__":
    main()
