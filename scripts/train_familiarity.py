"""Trains the head by which the default model tells Sandia-style cells from all others.

Both kinds of cell are drawn here, from the generator and from the catalogue of shapes. It takes
about two minutes on one core, and writes over the shipped head.
"""

from dataclasses import replace
from pathlib import Path
from random import Random

import torch
from safetensors.torch import save
from torch.nn import functional

from ravenspec.files.disk import write_atomically
from ravenspec.items.puzzle import Puzzle
from ravenspec.models.networks import examples
from ravenspec.models.networks.familiarity import WEIGHTS, Familiarity
from ravenspec.models.networks.perceivers import load_perceiver
from ravenspec.models.networks.recipe import load_recipe
from ravenspec.pictures.figures import SHAPES, Figure, ring
from ravenspec.pictures.paints import TEXTURES
from ravenspec.pictures.shapes import shape_names

ITEMS = 2500
CELLS = 4
EPOCHS = 40
UNSEEN = 0.1
PLAIN_SHAPES = ("circle", "square", "equilateral", "diamond", "pentagon", "hexagon", "octagon")


def foreign_figure(random):
    stocks = [PLAIN_SHAPES, shape_names(["shapes"]), ("line", "arc", "ray")]
    shapes = random.choices(stocks, (5, 4, 1))[0]
    figure = Figure(
        random.choice([shape for shape in shapes if shape not in SHAPES]),
        size=random.uniform(0.1, 0.9),
        shading=random.choices((0, 5, random.uniform(0, 5)), (6, 3, 1))[0],
        orientation=random.choices((0, 45 * random.randrange(8)), (2, 1))[0],
        texture=random.choices(("plain", random.choice(TEXTURES)), (9, 1))[0],
        line=random.choices(("solid", "dashed"), (19, 1))[0],
        opaque=random.random() < 0.5,
    )
    return placed(figure, random) if random.random() < 0.45 else figure


def placed(figure, random):
    """Somewhere that a Sandia figure never stands."""
    size = random.uniform(0.1, 0.45)
    if random.random() < 0.5:
        at = [random.choice((0.5, random.uniform(0.2, 0.8))), random.choice((0.25, 0.75))]
        return replace(figure, size=size, position=tuple(random.sample(at, 2)))
    side, pitch = random.randint(1, 4), random.uniform(0.12, 0.3)
    steps = [(index - side / 2) * pitch for index in range(side + 1)]
    places = random.choice([ring(random.randint(3, 8)), [(x, y) for y in steps for x in steps]])
    slots = sorted(random.sample(range(len(places)), random.randint(1, len(places))))
    return replace(figure, size=min(size, pitch), places=tuple(places), slots=tuple(slots))


def foreign_cell(random):
    figures = [foreign_figure(random) for _ in range(random.choices((1, 2, 3, 5), (4, 3, 2, 1))[0])]
    if random.random() < 0.2:
        own = Figure(random.choice(SHAPES), shading=random.choice((0, 5)))
        return (*figures[1:], placed(own, random))
    if random.random() < 0.15:
        return tuple(replace(figures[0], size=0.85 - 0.16 * n) for n in range(random.randint(2, 5)))
    return tuple(figures)


def impressions(rook, cells, random):
    drawn = examples.drawn_anyhow(Puzzle(tuple(cells), ()), random)
    return rook.encode(torch.from_numpy(examples.cell_pixels(drawn, rook.side))).impressions


def main():
    torch.set_num_threads(1)
    torch.manual_seed(0)
    rook, recipe, random = load_perceiver("rook").network, load_recipe("rook")[0], Random(0)
    seen = []
    with torch.no_grad():
        for number in range(ITEMS):
            own = random.sample(examples.recipe_item(recipe, number).puzzle.cells, CELLS)
            foreign = [foreign_cell(random) for _ in own]
            seen += [impressions(rook, cells, random) for cells in (own, foreign)]
    inputs = torch.cat(seen)
    labels = torch.tensor([1.0, 0.0]).repeat_interleave(CELLS).repeat(ITEMS)
    kept = round(len(inputs) * UNSEEN)
    noise = 0.15 * inputs.std(0)
    head = Familiarity()
    optimiser = torch.optim.AdamW(head.parameters(), 2e-3, weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, EPOCHS)
    for _ in range(EPOCHS):
        for batch in (kept + torch.randperm(len(inputs) - kept)).split(200):
            # Noise on the impressions stands for the ways of drawing that were not thought of.
            noisy = inputs[batch] + noise * torch.randn(len(batch), inputs.shape[1])
            optimiser.zero_grad()
            functional.binary_cross_entropy_with_logits(head(noisy), labels[batch]).backward()
            optimiser.step()
        schedule.step()
    right = (head.eval()(inputs[:kept]) > 0) == labels[:kept]
    print(f"{right.float().mean():.1%} of {kept} unseen cells are judged rightly")
    write_atomically(Path(str(WEIGHTS)), save(head.state_dict()), overwrite=True)


if __name__ == "__main__":
    main()
