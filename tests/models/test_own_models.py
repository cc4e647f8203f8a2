import json
import shutil
import sys
import tomllib
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.vocabulary import NO_VOCABULARY
from ravenspec.findings import RavenspecError
from ravenspec.items.generator import generate_items
from ravenspec.items.puzzle import Puzzle
from ravenspec.models.mekik_sun_dai.labeller import Labeller
from ravenspec.models.plugins.matchers import CheckedMatcher
from ravenspec.models.plugins.protocols import Analogy
from ravenspec.models.plugins.registry import Registry, provides
from ravenspec.models.solvers import ModelChoice
from ravenspec.models.solving import solve
from ravenspec.pictures.drawing import draw_cell
from ravenspec.rules.criteria import load_criteria

EXAMPLE = Path(__file__).parents[2] / "examples" / "ink-model"
(ITEM,) = generate_items(1)
UNIFORM = [0.125] * 8


@pytest.fixture
def example(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLE, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("ink_model", None)


def answered(kind="solver", item=ITEM, **members):
    model = provides(kind, "mine")(type("Mine", (), members))
    (answer,) = solve(item, "mine", registry=Registry(models=[model]))
    return answer


@pytest.mark.usefixtures("example")
class TestWorkedExample:
    def test_it_passes_when_named_on_the_command_line(self, cli):
        assert cli("check", "-j2", "ink.spec.yaml", "--import", "ink_model.py").exit_code == 0

    def test_it_passes_when_installed(self, cli, tmp_path):
        points = tomllib.loads(Path("pyproject.toml").read_text())["project"]["entry-points"]
        ((group, named),) = points.items()
        record = Path("ink_model-0.1.0.dist-info")
        record.mkdir()
        (record / "METADATA").write_text("Name: ink-model\nVersion: 0.1.0\n")
        (record / "entry_points.txt").write_text(f"[{group}]\nink = {named['ink']}\n")
        sys.path.append(str(tmp_path))
        assert cli("check", "-j1", "ink.spec.yaml").exit_code == 0
        Path("draft.py").write_text(Path("ink_model.py").read_text().replace("0.005", "0.006"))
        assert cli("check", "-j1", "ink.spec.yaml", "--import", "draft.py").exit_code == 1

    def test_a_change_in_it_is_caught_on_a_cluster_too(self, cli, dask_scheduler):
        words = (
            "check",
            "ink.spec.yaml",
            "--import",
            "ink_model.py",
            "--scheduler",
            dask_scheduler,
        )
        assert cli(*words).exit_code == 0
        code = Path("ink_model.py")
        code.write_text(code.read_text().replace("0.005", "0.006"))
        done = cli(*words)
        assert done.exit_code == 1
        assert "so the code did" in done.stdout

    @pytest.mark.parametrize("name", ["ink", "ink_model", "ink_model.py", "ink_model:InkSolver"])
    def test_a_spec_alone_never_imports_it(self, cli, tmp_path, name):
        sys.path.append(str(tmp_path))
        Path("ink_model.py").write_text("open('imported', 'w').close()")
        spec = Path("ink.spec.yaml")
        spec.write_text(spec.read_text().replace("[ink,", f'["{name}",'))
        assert "unknown-model" in cli("check", "-j1", "ink.spec.yaml").stdout
        assert "model-not-installed" in cli("validate", "-j1", spec).stdout
        assert not Path("imported").exists()

    def test_its_exception_is_shown_at_its_line(self, cli):
        code = Path("ink_model.py")
        code.write_text(code.read_text().replace("self.temperature)", "self.heat)"))
        done = cli("check", "-j1", "ink.spec.yaml", "--import", code)
        assert done.exit_code == 2
        assert "model-failed]: the model `ink` raised AttributeError" in done.stdout
        assert "| " + " " * 8 + "weights: NDArray" in done.stdout

    def test_its_prints_stay_out_of_the_json(self, cli):
        code = Path("ink_model.py")
        code.write_text(code.read_text() + "\nprint('loading')\n")
        done = cli("check", "-j1", "ink.spec.yaml", "--import", code, "--json")
        assert json.loads(done.stdout)["checks"][0]["status"] == "passed"

    @pytest.mark.parametrize("module", ["absent", "absent.py", "", ".relative"])
    def test_a_module_that_is_not_there_is_a_wrong_call(self, cli, module):
        assert cli("check", "-j1", "ink.spec.yaml", "--import", module).exit_code == 2


@pytest.mark.parametrize(
    ("output", "message"),
    [
        ([], "0 results for 1 puzzles"),
        (None, "not a list"),
        ([3], "the shape"),
        ([UNIFORM[:7]], "the shape"),
        ([[0.5] * 8], "add up to 4"),
        ([[np.nan] * 8], "the probability nan"),
        ([[2, -1, 0, 0, 0, 0, 0, 0]], "the probability 2"),
        ([["a"] * 8], "other than numbers"),
    ],
)
def test_what_a_solver_returns_is_checked(output, message):
    with pytest.raises(RavenspecError, match=f"bad-model-output.*{message}"):
        answered(solve=lambda self, puzzles: output)


def test_a_model_cannot_end_the_check_as_a_success():
    with pytest.raises(RavenspecError, match="SystemExit"):
        answered(solve=lambda self, puzzles: sys.exit(0))


def test_a_solver_can_refuse_and_say_what_it_knows():
    assert answered(refusal=lambda self, puzzle: "too hard").refusal == "too hard"
    for family, untrained in [("raven", True), ("figures", False)]:
        answer = answered(trained_for=[family], solve=lambda self, puzzles: [UNIFORM])
        assert answer.untrained == untrained


def test_a_model_cannot_change_the_pixels_that_the_next_one_sees():
    def erase(self, puzzles):
        puzzles[0].options[0][:] = 0
        return [UNIFORM]

    cells = tuple(draw_cell(cell).copy() for cell in ITEM.puzzle.cells)
    answered(item=replace(ITEM, puzzle=Puzzle(cells[:8], cells[8:])), solve=erase)
    assert cells[8].max() == 255


def test_a_perceiver_is_put_before_the_selector():
    labeller = Labeller(load_criteria("paper"))
    mine = answered("perceiver", criteria=labeller.criteria, perceive=labeller.perceive)
    (labels,) = solve(ITEM, ModelChoice(criteria="paper"))
    assert mine.solution == labels.solution
    with pytest.raises(RavenspecError, match=r"\(2, 10, 13\) is needed"):
        answered("perceiver", criteria=labeller.criteria, perceive=lambda self, puzzles: [UNIFORM])


def test_a_users_weights_are_passed_on_and_hashed(tmp_path):
    given, path = [], tmp_path / "weights.bin"
    registry = Registry(models=[provides("solver", "mine")(lambda weights: given.append(weights))])
    digests = []
    for content in (b"one", b"two", b"one"):
        path.write_bytes(content)
        digests.append(ModelChoice("mine", weights=path).load(registry).digest)
    assert given == [path] * 3
    assert digests[0] == digests[2] != digests[1]


def test_a_model_cannot_take_a_built_in_name():
    registry = Registry(models=[provides("solver", "Labels")(lambda: None)])
    with pytest.raises(RavenspecError, match="in both"):
        ModelChoice("labels").load(registry)


@pytest.mark.parametrize(
    ("analogy", "message"),
    [
        (1.0, "other than Analogy"),
        (Analogy(np.inf, {}), "the score inf"),
        (Analogy(1, {"x": "a"}), "`x`, which is no entity of the base"),
        (Analogy(1, {"a": "x"}, [3]), "not text"),
    ],
)
def test_what_a_matcher_returns_is_checked(analogy, message):
    model = type("Mine", (), {"match": lambda self, *cases: [analogy]})()
    cases = Case((("above", "a", "b"),)), Case((("above", "x", "y"),))
    with pytest.raises(RavenspecError, match=message):
        CheckedMatcher("mine", model).match(*cases, NO_VOCABULARY)
