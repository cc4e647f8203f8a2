"""The rule inducer's posterior for a puzzle of figures or of text."""

from dataclasses import replace

from ravenspec.induction.components import Component
from ravenspec.induction.named import ROUGH
from ravenspec.induction.paths import Grid
from ravenspec.induction.posterior import Posterior, induce
from ravenspec.induction.search import Effort
from ravenspec.induction.text import TextCells
from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.figures import Picture
from ravenspec.rules.catalogue import TEXT, Catalogue, for_text, laid_over, load_catalogue, standard


def posterior_of(puzzle: Puzzle, effort: Effort | None = None) -> Posterior:
    """Its options are those of `figured`: "none of these" is not among them."""
    if is_all_text(puzzle):
        texts = [cell if isinstance(cell, str) else "" for cell in puzzle.proper_cells]
        cells = TextCells(texts, grid_of(puzzle), for_text(puzzle.catalogue), puzzle.alphabet)
        return Posterior(cells, cells.effort(effort or Effort()))
    return induce(cells_of(puzzle), grid_of(puzzle), puzzle.catalogue or standard(), effort)


def with_catalogue(puzzle: Puzzle, catalogue: Catalogue | None) -> Puzzle:
    """With this one's rules and costs laid over its own. One for text says nothing of figures."""
    if catalogue is None or (catalogue.is_for_text and not puzzle.is_text):
        return puzzle
    own = puzzle.catalogue
    if own and puzzle.is_text:
        own = laid_over(own, load_catalogue(TEXT))
    return replace(puzzle, catalogue=laid_over(catalogue, own) if own else catalogue)


def is_all_text(puzzle: Puzzle) -> bool:
    """Whether there is a blank among cells of text, of which some may be empty."""
    is_pure = all(isinstance(cell, str) or not len(cell) for cell in puzzle.cells)
    return puzzle.is_text and puzzle.has_blank and is_pure


def components_of(puzzle: Puzzle) -> list[Component]:
    """As written, if that accounts for them, or else as the likeliest hypothesis has them.

    "None of these" is an empty cell.
    """
    given = puzzle.figures or (), grid_of(puzzle), puzzle.catalogue or standard()
    written = induce(*given, Effort(depth=0, terms=0))
    for hypotheses in sorted(written.hypotheses, key=lambda each: each.cost):
        if not (explanation := written.explanation_in(hypotheses)).unexplained:
            return explanation.components
    return induce(*given).best.components


def grid_of(puzzle: Puzzle) -> Grid:
    return Grid(puzzle.shape, puzzle.blank_index, puzzle.form == "analogy")


def cells_of(puzzle: Puzzle) -> list[Picture]:
    figures, given = puzzle.figures, len(puzzle.context)
    if figures is None or not puzzle.has_blank:
        raise ValueError("rules are induced for a blank among declared figures")
    return [*figures[:given], *(figures[given + number - 1] for number in figured(puzzle))]


def figured(puzzle: Puzzle) -> list[int]:
    """The options, from 1, that are cells themselves."""
    return [n for n in range(1, len(puzzle.options) + 1) if n not in puzzle.none_of_these]


def doubted(puzzle: Puzzle, posterior: Posterior) -> tuple[float, ...]:
    """Where every option breaks the rules found, they are probably not the item's, and the one
    that breaks the fewest is hardly better. Measured values, though, break rules by accident."""
    found, none = option_probabilities(puzzle, posterior), posterior.none_fits
    if none <= 0.9 or puzzle.none_of_these or posterior.cells.catalogue.noise > ROUGH:
        return found
    return tuple((1 - none) * each + none / len(found) for each in found)


def option_probabilities(puzzle: Puzzle, posterior: Posterior) -> tuple[float, ...]:
    """ "None of these" is the key if the blank is like no option, or else only by chance."""
    worded, count = len(puzzle.none_of_these), len(puzzle.options)
    unruled = min(posterior.kept, default=1) * worded / max(count, 1)
    none = min(1, posterior.none_fits + unruled) if worded else 0
    others = (each * (1 - none) for each in posterior.probabilities)
    return puzzle.per_option(others, none / max(worded, 1))
