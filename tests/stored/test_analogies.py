from pathlib import Path

from ravenspec.analogy.visual.problems import analogy_scenes, load_problem
from ravenspec.analogy.visual.two_stages import solve_analogy


def test_a_geometric_analogy_of_0_2_0_opens_whole():
    problem = load_problem(Path(__file__).parent / "0.2.0" / "grow.analogy.yaml")
    assert [scene.glyphs[0].size for scene in analogy_scenes(problem)] == [0.2, 0.6, 0.2, 0.2, 0.6]
    assert solve_analogy(problem).choice == problem.answer == 2
