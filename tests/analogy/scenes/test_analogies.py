import json
import pickle
from importlib.resources import files

import pytest

import ravenspec
from ravenspec.analogy.visual.parameters import AnalogyParameters
from ravenspec.analogy.visual.problems import load_problem
from ravenspec.analogy.visual.two_stages import solve_analogy
from ravenspec.experiments.specs.running import run_spec
from ravenspec.findings import RavenspecError
from ravenspec.items.loading import load_item
from ravenspec.validation import validate

STUDY = files("ravenspec.stimuli") / "geometric-analogy"


def bundled(name):
    return load_problem(STUDY / "problems" / f"{name}.yaml")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("grow", {"(isa circle-1 Grown)"}),
        ("mirror", {"(isa flag-1 Reflected)", "(isa flag-1 ReflectedOnYAxis)"}),
        (
            "swap",
            {
                "(reversed (above circle-1 square-1))",
                "(swapped circle-1 square-1)",
                "(isa circle-1 MovedDown)",
                "(isa square-1 MovedUp)",
            },
        ),
    ],
)
def test_the_differences_are_a_case(name, expected):
    assert set(str(solve_analogy(bundled(name)).differences).splitlines()) == expected


def test_a_second_reading_is_tried_where_no_option_fits_the_first():
    problem = bundled("flip-or-turn")
    first, second = (solve_analogy(problem, AnalogyParameters(readings=n)) for n in (1, 2))
    assert max(first.scores) == 0
    assert (second.reading, second.choice, max(second.scores)) == (2, problem.answer, 1)


@pytest.fixture
def drawn(tmp_path):
    """Drawings of a shape that turns a quarter, with `changes` made to their problem."""
    shapes = {"ell": "M-20-30V30H20V10H0V-30Z", "hook": "M-20-30V30H20L0,0V-30Z"}
    for name, path in shapes.items():
        for turn in (0, 90, 180):
            body = f'<path d="{path}" transform="translate(50 50) rotate({turn})"/>'
            (tmp_path / f"{name}{turn}.svg").write_text(f'<svg viewBox="0 0 100 100">{body}</svg>')

    def write(**changes):
        cards = {"a": "ell0.svg", "b": "ell90.svg", "c": "hook0.svg", "answer": 2}
        options = ["hook180.svg", "hook90.svg", "ell90.svg"]
        document = {"format": "geometric-analogy/1", **cards, "options": options, **changes}
        (tmp_path / "turn.json").write_text(json.dumps(document))
        spec = "format: experiment/1\ntask: geometric-analogy\ninvariances: [option-order]\n"
        (tmp_path / "a.spec.yaml").write_text(spec + "settings: {problems: [.]}\n")
        return tmp_path / "a.spec.yaml"

    return write


def test_a_spec_answers_drawings_without_seeing_the_key(drawn):
    right, wrong = (run_spec(drawn(answer=n)).table("problems").rows[0] for n in (2, 3))
    assert (right["choice"], right["accuracy"], wrong["choice"], wrong["accuracy"]) == (2, 1, 2, 0)


def test_problems_of_one_name_are_told_apart_by_their_folders(tmp_path):
    for folder in "xy":
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "p.yaml").write_text(WRITTEN)
    spec = "format: experiment/1\ntask: geometric-analogy\nsettings: {problems: [x, y]}"
    (path := tmp_path / "a.spec.yaml").write_text(spec)
    assert [row["problem"] for row in run_spec(path).table("problems").rows] == ["x/p", "y/p"]


def test_equal_options_share_the_choice(drawn):
    (row,) = run_spec(drawn(options=["hook90.svg"] * 2)).table("problems").rows
    assert (row["tied"], row["accuracy"]) == (True, 0.5)


@pytest.mark.parametrize(
    ("changes", "said"), [({"answer": 4}, "only 3 options"), ({"b": "gone.svg"}, "gone.svg")]
)
def test_a_fault_is_placed_in_the_problem(drawn, changes, said):
    with pytest.raises(RavenspecError, match=rf"turn\.json:1:.*{said}"):
        run_spec(drawn(**changes))


WRITTEN = """\
format: geometric-analogy/1
a: [{kind: Circle, position: [0.5, 0.5]}]
b: [{kind: Circle, position: [0.5, 0.5]}]
c: [{kind: Star, position: [0.5, 0.5]}]
options:
  - [{kind: Star, position: [0.5, 0.5]}]
  - [{kind: Square, position: [1, 0.5]}]
answer: 1
"""


@pytest.mark.parametrize(
    ("more", "expected"),
    [("", ("off-the-card", 7)), ("filters: {irrelevant: [abov]}", ("invalid-value", 9))],
)
def test_validate_checks_the_scenes_of_a_problem(tmp_path, more, expected):
    (path := tmp_path / "a.yaml").write_text(WRITTEN + more)
    audit = validate(tmp_path)
    (found,) = (each for each in audit.findings if each.code != "rules-unchecked")
    assert (found.path, found.code, found.line) == (str(path), *expected)
    assert (audit.items, audit.other_files) == (1, 0)
    assert pickle.dumps(load_item(path)), "workers could not be sent it"


def test_validate_checks_the_filters_of_drawings(drawn):
    problem = drawn(filters={"irrelevant": ["abov"]}).with_name("turn.json")
    (found,) = (each for each in validate(problem).findings if each.severity == "error")
    assert (found.path, found.fix) == (str(problem), "did you mean `above`?")


def test_which_side_is_taken_away_counts(tmp_path):
    paths = {
        "a": "M20 80V20H80V80Z",
        "b": "M20 80V20H80V80",
        "c": "M20 80L35 30H65L80 80Z",
        "1": "M35 30H65L80 80H20",
        "2": "M20 80L35 30H65L80 80",
    }
    for name, path in paths.items():
        body = f'<path d="{path}" fill="none" stroke="black"/>'
        (tmp_path / f"{name}.svg").write_text(f'<svg viewBox="0 0 100 100">{body}</svg>')
    document = {name: f"{name}.svg" for name in "abc"} | {"options": ["1.svg", "2.svg"]}
    (path := tmp_path / "p.json").write_text(
        json.dumps({"format": "geometric-analogy/1"} | document)
    )
    assert solve_analogy(load_item(path)).shares == (0, 1)


def test_the_default_model_solves_the_drawn_analogies(reference_data):
    answers = ravenspec.solve(reference_data / "original/analogies", jobs=1)
    assert [each.solution.top_choice_accuracy(each.item.answer) for each in answers] == [1] * 12
