"""The arithmetic of structural evaluation."""

from ravenspec.analogy.parameters import Normalisation
from ravenspec.analogy.sme.nodes import Item


def tidy(score: float) -> float:
    """Without the noise of floating point, so that equal scores compare equal."""
    return float(f"{score:.14g}")


def normalised(score: float, base: float, target: float, method: Normalisation) -> float:
    """`score` over the self-score that `method` names; 0 where that is 0."""
    divisors = {
        "max": max(base, target),
        "mean": (base + target) / 2,
        "base": base,
        "target": target,
    }
    return tidy(score / divisors[method]) if divisors[method] else 0.0


def trickled_down(
    starts: dict[Item, float], trickle_down: float, discounts: dict[Item, float]
) -> dict[Item, float]:
    """Each item's starting score, plus `trickle_down` times the scores of its parents."""
    scores = dict(starts)
    for item in sorted(starts, key=lambda item: (-item.order, item.rank)):
        for argument in item.distinct_arguments:
            scores[argument] += trickle_down * discounts.get(argument, 1) * scores[item]
    return scores
