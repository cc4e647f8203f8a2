import pickle
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ravenspec import Figure, Puzzle, RavenspecError, load_catalogue, load_criteria
from ravenspec.induction.named import fits_of_values
from ravenspec.items.rule_check import check_rules
from ravenspec.models.mekik_sun_dai.labeller import Labeller
from ravenspec.rules.sampling import Sampler

OWN = """\
format: catalogue/1
attributes:
  weight:
    type: ordinal
    sets: stroke
    scale: {hair: 0.005, thin: 0.01, plain: 0.02, bold: 0.04, heavy: 0.08}
    implies: [stroke]
rules:
  mean: {types: [ordinal], holds: [c = (a + b) / 2, a != b], says: is the mean of the two before}
"""


@pytest.fixture
def own(tmp_path):
    (tmp_path / "own.yaml").write_text(OWN)
    return load_catalogue(tmp_path / "own.yaml")


def weighed(catalogue, names):
    return tuple((catalogue.attributes["weight"].set(Figure("kite"), n),) for n in names.split())


def test_a_user_s_attribute_and_rule_are_checked_and_labelled(own, tmp_path):
    context = weighed(own, "hair plain thin heavy hair plain thin bold")
    puzzle = Puzzle(context, weighed(own, "thin plain heavy"), catalogue=own)
    check = check_rules(puzzle)
    assert check.fitting == (2,)
    assert check.rules == ("the weight is the mean of the two before along rows",)

    (tmp_path / "criteria.yaml").write_text(
        "format: criteria/1\ncatalogue: own.yaml\naxes: [row]\nfeatures:\n"
        "- {name: between, criteria: [{when: {weight: mean}, probability: 1.0}]}\n"
    )
    criteria = load_criteria(tmp_path / "criteria.yaml")
    (tmp_path / "own.yaml").unlink()
    assert Labeller(criteria).labels(puzzle).ravel().tolist() == [1, 1, 0, 1, 0]


def test_an_item_s_hash_covers_its_own_entries_and_not_the_bundled_ones(own):
    assert "weight" in own.identity
    assert "progression" not in own.identity
    cells = weighed(own, "hair thin plain")
    assert Puzzle(cells, cells, catalogue=own).digest() != Puzzle(cells, cells).digest()


def test_a_catalogue_survives_the_journey_to_a_worker(own):
    assert pickle.loads(pickle.dumps(own)) is own
    assert pickle.loads(pickle.dumps(load_catalogue())) is load_catalogue("Standard")


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("c = (a + b)", "c = (a + x)", 9, "`x` is not a cell"),
        ("c = (a + b)", "(a + b)", 9, "is not a condition"),
        ("the mean of", "$step above", 9, "no parameter `step`"),
        ("rules:", "rules:\n  summ: null", 9, "no `summ` to drop"),
        ("bold: 0.04", "Hair: 0.04", 6, "on the scale twice"),
        ("bold: 0.04", "bold: wide", 6, "stroke"),
        ("    sets: stroke\n", "", 5, "say which key"),
        ("[stroke]", "[strok]", 7, "no attribute `strok`"),
        ("type: ordinal", "type: ordinal\n    reads: colur", 5, "not a measure"),
        ("attributes:", "extends: own.yaml\nattributes:", 2, "in a circle"),
        ("attributes:", "extends: standerd\nattributes:", 2, "no catalogue is named"),
    ],
)
def test_slips_are_placed(tmp_path, old, new, line, message):
    (tmp_path / "own.yaml").write_text(OWN.replace(old, new))
    with pytest.raises(RavenspecError, match=message) as caught:
        load_catalogue(tmp_path / "own.yaml")
    assert caught.value.findings[0].line == line


def on_grid(slots):
    return (Figure("circle", grid=3, slots=tuple(slots)),)


COUNTS = [on_grid(range(number)) for number in range(1, 10)]
LAYOUTS = [on_grid(s for s in range(9) if mask >> s & 1) for mask in range(1, 512)]
CASES = [
    *(("number", rule) for rule in ("constant", "progression", "sum", "difference", "ratio")),
    *(("number", f"distribution-of-{count}") for count in ("two", "three")),
    *(("layout", rule) for rule in ("or", "xor", "subtraction", "shift", "movement", "reflection")),
]


@given(st.sampled_from(CASES), st.sampled_from(["row", "column"]), st.integers(0, 99))
def test_what_a_rule_samples_it_also_finds(case, axis, seed):
    catalogue, random = load_catalogue(), Random(seed)
    attribute, rule = catalogue.attributes[case[0]], catalogue.rules[case[1]]
    domain = list(map(attribute.read, COUNTS if case[0] == "number" else LAYOUTS))
    sampler = Sampler(rule, domain, attribute.tolerance, [axis])
    drawn = next(filter(None, (sampler.sample(random) for _ in range(200))))
    values = tuple(domain[index] for index in drawn)
    shown = fits_of_values(attribute, [rule], (3, 3), values)
    assert any(each.consistent for each in shown if each.path == axis)


def test_samples_obey_arithmetic_and_the_parameters_asked_for():
    rules, random = load_catalogue().rules, Random(0)
    sums = Sampler(rules["sum"], range(10), 0, ["row", "column"]).sample(random)
    assert [sums[0] + sums[1], sums[2] + sums[5], sums[6] + sums[7]] == [sums[2], sums[8], sums[8]]
    steps = Sampler(rules["progression"], range(10), 0, parameters={"step": [-2]}).sample(random)
    assert {steps[i + 1] - steps[i] for i in (0, 1, 3, 4, 6, 7)} == {-2}
    assert Sampler(rules["distribution-of-three"], range(2), 0).sample(random) is None
