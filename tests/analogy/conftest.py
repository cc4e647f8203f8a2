import pytest

from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.reading import parse_case, parse_vocabulary
from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.sme.matching import match


@pytest.fixture(scope="session")
def compare():
    """Matches two texts."""

    def compared(base, target, declarations="", exact=False, **settings):
        vocabulary, parameters = parse_vocabulary(declarations), MatchParameters(**settings)
        return match(parse_case(base), parse_case(target), vocabulary, exact, parameters)

    return compared


@pytest.fixture(scope="session")
def disguise():
    """The same case, with its facts in another order and its entities under other names."""

    def disguised(case, rng):
        names = [f"n{number}" for number in rng.sample(range(1000), len(case.entities))]
        facts = case.renamed(dict(zip(case.entities, names, strict=True))).facts
        return Case(tuple(rng.sample(facts, len(facts))))

    return disguised
