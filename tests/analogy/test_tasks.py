"""The tasks `retrieval` and `category-learning`."""

import json

import pytest

import ravenspec

CASES = """
(in-microtheory Cup) (supports table cup) (isa cup Small)
(in-microtheory Book) (supports shelf book) (isa book Thick)
(in-microtheory Rug) (supports floor rug)
(in-microtheory Key) (contains box key)
(in-microtheory Pen) (contains bag pen) (isa pen Small)
(in-microtheory Chain) (leads a b) (leads b c)
(in-microtheory Fork) (leads a b) (leads a c)
"""


@ravenspec.provides("matcher", "counter")
class Counter:
    """Pairs the entities in order, and counts the predicates in common."""

    def __init__(self, offset=0):
        self.offset = offset

    def match(self, base, target, vocabulary):
        shared = len({fact[0] for fact in base.facts} & {fact[0] for fact in target.facts})
        pairs = dict(zip(base.facts[0][1:], target.facts[0][1:], strict=True))
        return [ravenspec.Analogy(shared + self.offset, pairs)] if shared else []


@pytest.fixture
def run(tmp_path):
    (tmp_path / "cases.krf").write_text(CASES)

    def ran(task, settings, **more):
        path = tmp_path / "t.spec.json"
        spec = {"format": "experiment/1", "task": task, "settings": settings, **more}
        path.write_text(json.dumps(spec, indent=1))
        runner = ravenspec.Runner(ravenspec.Registry(models=[Counter]))
        return ravenspec.run_spec(path, runner)

    return ran


def column(result, table, name):
    return [row[name] for row in result.table(table).rows]


MEMORY = ["cases.krf#Chain", "cases.krf#Fork", "cases.krf#Key"]


def test_retrieval_tells_what_each_stage_returned(run):
    probes = ["cases.krf#Fork", {"cases": "cases.krf#Rug", "condition": "far", "source": "Key"}]
    result = run("retrieval", {"memory": MEMORY, "probes": probes})
    assert column(result, "probes", "mac") == [("Chain", "Fork"), ()]
    assert column(result, "probes", "fac") == [("Fork",), ()]
    assert column(result, "remindings", "score") == [0.5, 1]
    assert column(result, "summary", "source_retrieved") == [1, 0]


def test_a_user_s_matcher_takes_the_place_of_fac(run):
    settings = {"memory": MEMORY, "probes": ["cases.krf#Fork"], "matcher": "counter"}
    assert column(run("retrieval", settings), "probes", "fac") == [("Chain", "Fork")]
    with pytest.raises(ravenspec.RavenspecError, match="bad-model-output"):
        run("retrieval", settings | {"options": {"offset": -5}})


ON, IN = {"learn": "on", "examples": ["Cup", "Book"]}, {"learn": "in", "examples": "cases.krf#Key"}


def test_pools_carry_over_between_questions(run):
    ask = {"classify": "Pen", "answer": "in"}
    trials = [{"learn": "on", "examples": "Cup"}, {"learn": "in", "examples": "Chain"}, ask, IN]
    result = run("category-learning", {"cases": "cases.krf", "trials": trials, "test": [ask]})
    assert column(result, "trials", "chosen") == [("on",), ("in",)]
    assert column(result, "trials", "examples_seen") == [2, 3]
    assert column(result, "choices", "score") == pytest.approx([45 / 130, 0, 45 / 130, 85 / 130])
    assert column(result, "summary", "accuracy") == [0.5]


def test_each_condition_has_its_own_learner_and_ties_are_split(run):
    settings = {
        "cases": "cases.krf",
        "probability_cutoff": 0.6,
        "conditions": {"apart": [ON], "compared": [ON | {"compare": True}]},
        "test": [{"choose": "on", "choices": ["Cup", "Book", "Rug", "Key"], "answer": "Rug"}],
    }
    result = run("category-learning", settings)
    assert column(result, "choices", "probability") == [0.5, 0.5, 0, 0, 0, 0, 1, 0]
    assert column(result, "summary", "chance") == [0.25, 0.25]
    assert column(result, "learning", "generalisation") == [None, None, None, 0]


def test_sage_generalises_along_a_user_s_mapping(run):
    result = run("category-learning", {"cases": "cases.krf", "trials": [ON], "matcher": "counter"})
    (facts,) = column(result, "generalisations", "facts")
    assert facts == (
        "(isa (GenEntFn 0 0 on) Small)",
        "(isa (GenEntFn 0 0 on) Thick)",
        "(supports (GenEntFn 1 0 on) (GenEntFn 0 0 on))",
    )


def test_seeds_shuffle_the_examples(run):
    result = run(
        "category-learning", {"cases": "cases.krf", "trials": [ON], "order": "shuffled"}, seeds=6
    )
    firsts = {row["example"] for row in result.table("learning").rows if row["step"] == 1}
    assert firsts == {"Cup", "Book"}


@pytest.mark.parametrize(
    ("task", "settings", "message"),
    [
        (
            "category-learning",
            {"trials": [{"learn": "on", "examples": "Cpu"}]},
            "did you mean `Cup`",
        ),
        (
            "category-learning",
            {"trials": [{"choose": "on", "choices": ["Cup", "Key"]}, ON]},
            "learnt by then",
        ),
        ("category-learning", {"trials": [ON, {"choose": "on", "choices": "Cup"}]}, "two or more"),
        ("category-learning", {"trials": [ON, {"classify": "Cup"}]}, "two pools"),
        (
            "category-learning",
            {"trials": [ON, IN, {"classify": "Cup", "answer": "by"}]},
            "one of on, in",
        ),
        ("category-learning", {"trials": [ON], "test": [IN]}, "`choose` or `classify`"),
        (
            "category-learning",
            {"trials": [ON], "matcher": "counter", "retrieval": {"match": {}}},
            "no effect",
        ),
        (
            "retrieval",
            {"memory": MEMORY, "probes": [{"cases": "cases.krf", "source": "Kye"}]},
            "did you mean `Key`",
        ),
        ("retrieval", {"memory": MEMORY, "probes": ["cases.krf", "cases.krf#Cup"]}, "two probes"),
    ],
)
def test_a_slip_is_placed_in_the_spec(run, task, settings, message):
    cases = {"cases": "cases.krf"} if task == "category-learning" else {}
    with pytest.raises(ravenspec.RavenspecError, match=message) as raised:
        run(task, settings | cases)
    assert raised.value.findings[0].line > 3
