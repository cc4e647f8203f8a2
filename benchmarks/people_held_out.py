"""The model `people` on the third of each test that was held out while it was designed.

`python benchmarks/people_held_out.py` runs studies/people/each-left-out.spec.yaml, and correlates
its predictions with proportion correct in each part. It needs RAVENSPEC_REFERENCE_DATA.
"""

import os
from pathlib import Path

import numpy as np

from ravenspec.experiments.specs.running import run_spec
from ravenspec.psychometrics.norms import read_norms

SPEC = Path(__file__).parents[1] / "studies/people/each-left-out.spec.yaml"


def units():
    """For each sample, what each row of its norms is held out with."""
    data = Path(os.environ["RAVENSPEC_REFERENCE_DATA"])
    digits = {"name": "type", "proportion_correct": "typed_correct"}
    return {
        "omib": {row.name: row.name for row in read_norms(data / "omib/norms.csv")},
        "digits": {r.name: r.name for r in read_norms(data / "digit-matrices/norms.csv", digits)},
        "mars": {row.name: row.name.split("-")[0] for row in read_norms(data / "mars/norms.csv")},
        "sandia": {row.name: row.structure for row in read_norms(data / "sandia/norms.csv")},
    }


def report(rows):
    for sample, unit in units().items():
        # Sandia's three codes of logic were all in view.
        third = set(sorted(set(unit.values()))[2::3]) - {"X", "Y", "Z"}
        own = [row for row in rows if row["model"] == f"people on {sample}"]
        for part, is_held_out in (("in view", False), ("held out", True)):
            some = [
                row for row in own if (unit[row["item"].split(" (")[0]] in third) == is_held_out
            ]
            pairs = [(row["expected_accuracy"], row["human_accuracy"]) for row in some]
            r = np.corrcoef(pairs, rowvar=False)[0, 1]
            print(f"{sample}, {part}: r = {r:.2f} over {len(some)}")


if __name__ == "__main__":
    report(run_spec(SPEC).table("items").rows)
