"""Item analysis and fitting on simulated responses: `python benchmarks/people.py`.

Seconds are CPU time, in one process. The design is as sparse as that of the MaRs-IB data.
"""

import resource
import tempfile
import time
from pathlib import Path

import numpy as np
from scipy.special import expit, softmax

from ravenspec.items.solution import Solution
from ravenspec.models.parameters import Parameter
from ravenspec.psychometrics.analysis import analyse
from ravenspec.psychometrics.fitting import fit
from ravenspec.psychometrics.norms import NormedItem
from ravenspec.psychometrics.observations import Observed, Predicted, padded
from ravenspec.psychometrics.respondents import Respondent

DESIGNS = ((1500, 192, 8), (1000, 30, 30))
"""Participants, items, and how many items each participant sees."""


def recovery(people, items, each, model, folder):
    random = np.random.default_rng(0)
    a, b = random.lognormal(0.25, 0.35, items), random.normal(0, 1, items)
    c = 0.25 * (model == "3pl")
    chances = c + (1 - c) * expit(a * (random.normal(size=(people, 1)) - b))
    right = random.random(chances.shape) < chances
    choices = np.where(right, 1, random.integers(2, 5, chances.shape))
    seen = np.argwhere(random.random(chances.shape).argsort(axis=1) < each)
    key, data = Path(folder, "key.csv"), Path(folder, "data.csv")
    key.write_text("name,options,answer\n" + "".join(f"i{n},4,1\n" for n in range(items)))
    rows = (f"p{person},i{item},{choices[person, item]}\n" for person, item in seen)
    data.write_text("participant,name,response\n" + "".join(rows))
    start = time.process_time()
    table = analyse(data, key, irt=model).tables["items"]
    figures = [f"{time.process_time() - start:.1f} s"]
    for name, true in (("irt_b", b), ("irt_a", a)):
        found, errors = (np.array([row[name + end] for row in table]) for end in ("", "_se"))
        covered = np.mean(np.abs(found - true) < 1.96 * errors)
        figures.append(f"{name} r {np.corrcoef(found, true)[0, 1]:.2f}, covered {covered:.0%}")
    print(f"analyse {model}, {people} people, {each} of {items} items: {'; '.join(figures)}")


def fitting(items=192, parameters=8, folds=32):
    random = np.random.default_rng(0)
    features, calls = random.normal(size=(items, 4, parameters)), []

    def predict(values):
        calls.append(values)
        rows = softmax(np.tanh(features * list(values.values())).sum(axis=2), axis=1)
        solutions = [Solution(tuple(row)) for row in rows.tolist()]
        return Predicted(padded([each.probabilities for each in solutions], 4), None)

    named = {f"w{n}": Parameter(f"w{n}", 1, 0, 3) for n in range(parameters)}
    true = dict(zip(named, random.uniform(0.2, 1.5, parameters), strict=True))
    counts = [random.multinomial(62, row) for row in predict(true).probabilities]
    norms = [NormedItem("", None, 1, row[0] / 62, 62, tuple(row)) for row in counts]
    observed, start = Observed.of(norms, [(1, 4)] * items), time.process_time()
    fitted = fit(Respondent(named, (), predict), observed, np.arange(items) % folds, list(named))
    error = max(abs(fitted.values[name] - true[name]) for name in named)
    print(
        f"fit {parameters} parameters, {folds} folds: {time.process_time() - start:.1f} s; "
        f"{len(calls):,} calls of the model; largest error {error:.2f}"
    )


def main():
    with tempfile.TemporaryDirectory() as folder:
        for design in DESIGNS:
            for model in ("2pl", "3pl"):
                recovery(*design, model, folder)
    fitting()
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
