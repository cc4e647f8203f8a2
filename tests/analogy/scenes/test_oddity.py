import csv
import json
import shutil

import numpy as np
import pytest

from ravenspec.analogy.visual.oddity import oddity
from ravenspec.analogy.visual.parameters import OddityParameters
from ravenspec.experiments.specs.running import run_spec
from ravenspec.findings import RavenspecError

SQUARE = np.array([0, 1, 1 + 1j, 1j])
ELL = np.array([0, 2, 2 + 1j, 1 + 1j, 1 + 3j, 3j]) / 2
KITE = np.array([0, 1, 1.3 + 1.3j, 1j])
ROUGH = np.array([0, 0.7, 1.6 + 1.4j, 0.2 + 1.1j])


def svg(corners, degrees=0, scale=1, more=""):
    points = (corners - corners.mean()) * 30 * scale * 1j ** (degrees / 90) + 50 + 50j
    listed = " ".join(f"{z.real:.3f},{z.imag:.3f}" for z in points)
    return f'<svg viewBox="0 0 100 100"><polygon points="{listed}" {more}/></svg>'


@pytest.fixture
def saved(tmp_path):
    def save(*texts, folder="trial"):
        (tmp_path / folder).mkdir(exist_ok=True)
        paths = [tmp_path / folder / f"{number}.svg" for number in range(1, len(texts) + 1)]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text)
        return paths

    return save


def among(reference, intruder, count=6, scale=0.125, seed=0):
    """The intruder first, each turned and scaled."""
    random = np.random.default_rng(seed)
    turns, scales = (random.permutation(np.linspace(-1, 1, count)) for _ in range(2))
    shapes = [intruder, *[reference] * (count - 1)]
    return [svg(z, 25 * t, 1 + scale * s) for z, t, s in zip(shapes, turns, scales, strict=True)]


def test_the_command_takes_a_folder_in_the_order_of_its_numbers(cli, saved):
    odd, *usual = among(SQUARE, KITE, 11)
    folder = saved(*usual[:9], odd, usual[9])[0].parent
    result = json.loads(cli("oddity", folder, "--json").stdout)
    assert result["choice"] == 10
    assert sum(result["probabilities"]) == pytest.approx(1)
    assert "- (edgesEndInEqualAngles" in cli("oddity", folder).stdout


def test_the_order_of_the_pictures_changes_no_probability(saved):
    paths = saved(*(svg(z, 9 * n) for n, z in enumerate([SQUARE, KITE, ROUGH, ELL, KITE, SQUARE])))
    assert oddity(paths[::-1]).probabilities[::-1] == pytest.approx(oddity(paths).probabilities)


def test_like_pictures_tie_whatever_their_labels(cli, saved):
    first, *rest = among(ROUGH, ROUGH)
    paths = saved(first.replace("<polygon", '<polygon id="intruder"'), *rest)
    assert oddity(paths).probabilities == pytest.approx([1 / 6] * 6, abs=1e-4)
    assert "No one picture stands out" in cli("oddity", *paths).stdout


def test_the_probability_follows_from_the_facts_that_differ(saved):
    oblong = SQUARE.real * 1.1 + 1j * SQUARE.imag
    parameters = OddityParameters(shape_weight=0, fact_weight=1, lapse=0)
    found = oddity(saved(*among(SQUARE, oblong, 5)), parameters)
    # Four pairs of sides are no longer equal. A square is a quarter as far from the others' mean.
    assert found.differences == pytest.approx([4, *[0.25] * 4])
    assert found.probabilities[0] == pytest.approx(np.e**2 / (np.e**2 + 4 * np.e**0.5))


@pytest.mark.parametrize(
    "odd",
    [svg(ELL, 90), svg(ELL, scale=0.6), svg(ELL, more='fill="red"'), svg(ELL.conj())],
    ids=range(4),
)
def test_what_the_others_agree_in_counts(saved, odd):
    assert oddity(saved(odd, *[svg(ELL)] * 4)).probabilities[0] > 0.8


def test_a_turn_does_not_count_where_all_are_turned(saved):
    paths = saved(*(svg(ELL, degrees) for degrees in (0, 20, 40, 170)))
    assert oddity(paths).probabilities == pytest.approx([0.25] * 4, abs=1e-3)


def test_a_relation_between_objects_makes_a_scene_odd(scene):
    def card(kind, y):
        outer = {"position": [0.5, 0.3], "size": 0.5}
        return scene({"a": outer, "b": {"kind": kind, "position": [0.5, y], "size": 0.2}})

    cards = [card("Dog", 0.3), card("Dog", 0.8), card("Dog", 0.35), card("Dog", 0.25)]
    assert oddity(cards).best == [2]


def test_too_few_pictures_and_a_jpeg_in_the_folder_are_refused(cli, saved):
    paths = saved(*among(SQUARE, KITE, 3))
    assert "not 2" in cli("oddity", *paths[:2]).stderr
    shutil.copy(paths[0], paths[0].with_name("4.jpg"))
    with pytest.raises(RavenspecError, match=r"4\.jpg"):
        oddity([paths[0].parent])


def test_adults_errors_are_predicted_from_svg_files(reference_data, saved):
    def table(name):
        return list(
            csv.DictReader((reference_data / "quadrilaterals" / name).read_text().splitlines())
        )

    shapes = {
        (row["shape"], int(row["deviant"])): np.array(
            [float(row[f"x{n}"]) + 1j * float(row[f"y{n}"]) for n in "1234"]
        )
        for row in table("shapes.csv")
    }

    def error(reference, intruder, *design):
        return (
            1 - oddity(saved(*among(shapes[reference], shapes[intruder], *design))).probabilities[0]
        )

    own = [
        (
            np.mean([error((row["shape"], 0), (row["shape"], n)) for n in range(1, 5)]),
            float(row["adults"]),
        )
        for row in table("errors.csv")
    ]
    pairs = [
        (error((row["reference"], 0), (row["intruder"], 0), 9, 0.15), float(row["error"]))
        for row in table("pairs.csv")
    ]
    for rows, least in ((own, 0.85), (pairs, 0.75)):
        predicted, observed = np.transpose(rows)
        assert np.corrcoef(predicted, observed)[0, 1] >= least
        assert predicted.mean() == pytest.approx(observed.mean(), abs=0.03)


@pytest.fixture
def spec(tmp_path):
    corners = {"square": SQUARE, "kite": KITE, "rough": ROUGH, "ell": ELL}
    (tmp_path / "shapes").mkdir()
    for name, shape in {**corners, "square.1": KITE}.items():
        (tmp_path / "shapes" / f"{name}.svg").write_text(svg(shape))

    def write(rows, **settings):
        (tmp_path / "pairs.csv").write_text("\n".join(["reference,intruder,error", *rows]))
        design = {"name": "d", "shapes": "shapes", "conditions": "pairs.csv", "errors": "error"}
        design |= {"pictures": 4, "aside": settings.pop("aside", [])}
        document = {"format": "experiment/1", "task": "oddity"}
        path = tmp_path / "a.spec.json"
        path.write_text(json.dumps({**document, "settings": {"designs": [design], **settings}}))
        return path

    return write


def test_a_fit_recovers_the_weights_that_made_the_errors_and_ignores_what_is_aside(spec):
    pairs = ["square,", "square,rough", "kite,rough", "kite,square", "rough,ell", "ell,kite"]
    made = run_spec(spec([f"{p},0" for p in pairs], shape_weight=9, fact_weight=0.4))
    rows = [
        f"{row['reference']},{row['intruder'].replace('deviants', '')},{row['error']}"
        for row in made.table("conditions").rows
    ]
    fit = {"fit": ["shape_weight", "fact_weight"], "aside": [["square", "ell"]]}
    result = run_spec(spec([*rows, "ell,square,1"], **fit))
    values = {row["parameter"]: row["value"] for row in result.table("parameters").rows}
    assert (values["shape_weight"], values["fact_weight"]) == pytest.approx((9, 0.4), rel=1e-3)
    parts = {row["part"]: row for row in result.table("summary").rows}
    assert (parts["rest"]["r"], parts["aside"]["conditions"]) == (pytest.approx(1), 1)


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("sqare,kite,0.1", "did you mean `square`"),
        ("kite,,0.1", "no deviant"),
        ("kite,ell,12", "error rate"),
    ],
)
def test_a_fault_in_a_design_s_table_is_placed(spec, row, said):
    with pytest.raises(RavenspecError, match=f"pairs.csv:2:.*{said}"):
        run_spec(spec([row]))


def test_a_deviant_of_no_shape_is_refused(spec, tmp_path):
    (tmp_path / "shapes" / "sqare.2.svg").write_text(svg(ROUGH))
    with pytest.raises(RavenspecError, match="deviants of `sqare`"):
        run_spec(spec(["square,,0.1"]))


def test_a_listed_trial_runs_with_a_user_s_matcher(cli, saved, tmp_path):
    saved(*among(SQUARE, KITE))
    (tmp_path / "mine.py").write_text(
        "import ravenspec\n"
        "@ravenspec.provides('matcher', 'nothing-aligns')\n"
        "class Blind:\n"
        "    def match(self, base, target, vocabulary): return []\n"
    )
    path = tmp_path / "a.spec.yaml"
    path.write_text(
        "format: experiment/1\ntask: oddity\nsweep: {matcher: [sme, nothing-aligns]}\n"
        "settings: {trials: [{name: t, pictures: [trial], answer: 1}]}\n"
    )
    printed = cli(
        "run", path, "--import", tmp_path / "mine.py", "--table", "pictures", "--json", "-j", 1
    )
    rows = json.loads(printed.stdout)["tables"]["pictures"]["rows"]
    misfits = {row["matcher"]: row["misfit"] for row in rows if row["picture"] == 1}
    assert misfits["sme"] > misfits["nothing-aligns"] == 0


def test_no_fold_starts_from_what_was_learnt_of_its_own_shape(spec):
    def unseen(own_error, **start):
        rows = [f"square,rough,{own_error}", "square,kite,0.2", "ell,square,0.3"]
        result = run_spec(spec(rows, fit=["fact_weight"], **start))
        return result.table("conditions").rows[0]["cross_validated_error"]

    # Every condition has a square, so nothing is left to determine the weight of that fold.
    assert unseen(0.1) == unseen(0.6) == unseen(0.6, fact_weight=0.2)
