"""Learns the inducer's costs and priors from our own items: python scripts/learn_costs.py

The present costs only guide the search for each item's programs. Learning starts afresh, with the
rules alike, the paths alike and all else alike. The costs are first fitted to how often each choice
was made, as `ravenspec learn` does. They and the priors are then moved to make the keys probable,
and every option of an item of random cells as probable as another.

It writes the costs into the standard catalogue, and prints the arrays of induction/priors.py.
"""

import re
import runpy
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from key_likelihood import MOST_OPTIONS, Likelihood, Prior, Solved, solved

import ravenspec
from ravenspec.files.disk import write_atomically
from ravenspec.induction import priors
from ravenspec.induction.learning import Use, library_of, uses_in
from ravenspec.items.inducing import posterior_of
from ravenspec.items.item import MatrixItem
from ravenspec.items.variants import variant_of
from ravenspec.parallel import Workers
from ravenspec.pictures.figures import Picture
from ravenspec.rules.catalogue import standard, whole_catalogue
from ravenspec.rules.sequences import PATHS

ROOT = Path(__file__).parents[1]
CATALOGUE = ROOT / "stimuli/catalogues/standard.yaml"
WRITTEN = (
    "stimuli/bundled-test/*/*.yaml",
    "stimuli/geometric-analogy/problems/*.yaml",
    "studies/new-items/development/*/*.yaml",
)
# The benchmarks draw their items from the seeds 0 to 2.
SEED = 3
# In nats: what a rule, a path, a split and any other choice costs before anything is learned.
RULE, PATH, SPLIT, OTHER = 2.0, 2.5, 4.0, 1.5
INKS = ("#000000", "#cc0000", "#008800", "#0000cc", "#884400")
LEAST = 0.1
PRIOR_USES = 120
# The weights of the squared moves of a cost and of a log probability.
STIFFNESS = 0.7, 0.3
# No single item counts for more than one whose key has this probability.
FLOOR = 3e-4
# How many items one of random cells counts for, since a false verdict is worse than none.
CAUTION = 2.5
STEPS = 100
# The kinds start as their names say, since nothing else tells them apart.
KINDS = [0.6, 0.2, 0.2]
BEHAVIOURS = [[0.02, 0.48, 0.48, 0.02], [0.1, 0.2, 0.2, 0.5], [0.94, 0.02, 0.02, 0.02]]


class Example(NamedTuple):
    solved: Solved
    uses: list[Use]
    key: int | None
    """From 0; None for random cells."""


def own_items() -> list[MatrixItem]:
    made = runpy.run_path(str(ROOT / "benchmarks/unusual_items.py"))
    items = [
        *(i for f in ("sandia", "raven") for i in ravenspec.generate_items(60, SEED, family=f)),
        *(ravenspec.load_item(path) for each in WRITTEN for path in sorted(ROOT.glob(each))),
    ]
    # Our authors keep to rows and vary nothing idly, as those of published tests do not.
    written = [item for item in items if item.path and item.puzzle.form == "matrix"]
    classic = [item for item in written if item.tags.get("kind") != "unusual"]
    items += [
        *filter(None, (variant_of(item, "transpose") for item in classic)),
        *(with_noise(item) for item in written if set(map(len, item.puzzle.figures or ())) == {1}),
        *made["unusual_items"](2, SEED),
        *made["random_items"](280, SEED),
    ]
    return [item for item in items if item.puzzle.options[1:] and not item.puzzle.none_of_these]


def with_noise(item: MatrixItem) -> MatrixItem:
    """With each cell's lines in an ink that follows no rule."""
    random = Random(f"{SEED} {item.name}")

    def inked(cells: Sequence[Picture]) -> tuple[Picture, ...]:
        return tuple((replace(figure, ink=random.choice(INKS)),) for (figure,) in cells)

    puzzle = replace(
        item.puzzle, context=inked(item.puzzle.context), options=inked(item.puzzle.options)
    )
    return replace(item, puzzle=puzzle)


def present_costs() -> dict[str, float]:
    rules = (rule for rule in standard().inferred if rule.fixes)
    return standard().costs | {f"rule {rule.name}": rule.entry.cost for rule in rules}


def example(item: MatrixItem) -> Example:
    posterior = posterior_of(item.puzzle.as_declared() or item.puzzle)
    is_standard = posterior.cells.catalogue.costs == standard().costs
    key = None if item.name.startswith("random") else (item.answer or 0) - 1
    is_solved = key is not None and posterior.probabilities[key] > 0.5
    uses = uses_in(posterior.explanation(key)) if is_solved and is_standard else []
    return Example(solved(posterior, present_costs() if is_standard else {}), uses, key)


def counted(examples: Sequence[Example]) -> dict[str, float]:
    """The costs that say how often each choice was made."""
    usual = standard()
    rules = {r.name: r.entry.model_copy(update={"cost": RULE}) for r in usual.inferred if r.fixes}
    costs = {n: PATH if n in PATHS else SPLIT if n == "split" else OTHER for n in usual.costs}
    changes = {"rules": usual.entry.rules | rules, "costs": costs}
    start = whole_catalogue(usual.entry.model_copy(update=changes))
    found = library_of([use for each in examples for use in each.uses], start, {}, PRIOR_USES, 0)
    rules |= found.refitted
    return costs | found.costs | {f"rule {name}": entry.cost for name, entry in rules.items()}


def as_prior(costs: Mapping[str, float], *arrays: np.typing.ArrayLike) -> Prior:
    logs = (torch.tensor(np.log(each), dtype=torch.float32) for each in arrays)
    return Prior(torch.tensor([costs[name] for name in present_costs()]), *logs)


def normalised(prior: Prior) -> Prior:
    logs = prior.kinds.log_softmax(1), prior.behaviours.log_softmax(1)
    return Prior(prior.costs, *logs, prior.roles)


def fitted(examples: Sequence[Example]) -> Prior:
    likelihood = Likelihood([each.solved for each in examples], list(present_costs()))
    targets, engine = (torch.zeros(len(examples), MOST_OPTIONS) for _ in range(2))
    for n, (found, _, key) in enumerate(examples):
        options = len(found.probabilities)
        engine[n, :options] = torch.tensor(found.probabilities)
        targets[n, slice(options) if key is None else key] = CAUTION / options if key is None else 1
    present = as_prior(present_costs(), priors.KINDS, priors.BEHAVIOURS, priors.ROLES)
    if (gap := (likelihood(present) - engine).abs().max()) > 0.01:
        raise AssertionError(f"the sums here differ from the engine's by {gap:.3f}")
    start = as_prior(counted(examples), [KINDS] * len(priors.KINDS), BEHAVIOURS, np.ones(3))
    moved = Prior(*(each.clone().requires_grad_() for each in start))
    optimiser = torch.optim.Rprop(moved, lr=0.1, step_sizes=(1e-3, 0.3))
    for _ in range(STEPS):
        optimiser.zero_grad()
        moves = [(now - was).square().sum() for now, was in zip(moved, start, strict=True)]
        surprise = -(targets * (likelihood(normalised(moved)) + FLOOR).log()).sum()
        (surprise + STIFFNESS[0] * moves[0] + STIFFNESS[1] * sum(moves[1:])).backward()
        optimiser.step()
        moved.costs.data.clamp_(min=LEAST)
    return normalised(Prior(*(each.detach() for each in moved)))


def with_costs(text: str, costs: Mapping[str, float]) -> str:
    """The catalogue as it was written, with other numbers."""
    for name, cost in costs.items():
        rule = name.removeprefix("rule ")
        before = rf"^rules:.*?^  {rule}:.*?cost: " if rule != name else rf"^costs:.*?^  {name}: "
        text = re.sub(rf"(?ms)({before})[\d.]+", rf"\g<1>{round(cost, 1):g}", text, count=1)
    return text


def save(prior: Prior) -> None:
    costs = dict(zip(present_costs(), prior.costs.tolist(), strict=True))
    text = with_costs(CATALOGUE.read_text(encoding="utf-8"), costs)
    write_atomically(CATALOGUE, text, overwrite=True)
    for name, logs in zip(("KINDS", "BEHAVIOURS", "ROLES"), prior[1:], strict=True):
        values = np.vectorize(lambda each: float(f"{each:.2g}"))(logs.exp().numpy())
        print(f"{name} = np.array({values.tolist()})")


if __name__ == "__main__":
    torch.set_num_threads(1)
    save(fitted(list(Workers(None).map(example, own_items()))))
