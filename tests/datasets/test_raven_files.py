"""RAVEN's .npz and .xml, as we write them and as we read them."""

import zipfile

import numpy as np
import pytest

from ravenspec.authoring.generating import generate
from ravenspec.datasets.audit.raven_rules import check_rules as check_by_oracle
from ravenspec.datasets.readers.entries import Entry
from ravenspec.datasets.readers.raven_figures import read_declared
from ravenspec.datasets.readers.raven_xml import read_components
from ravenspec.findings import RavenspecError
from ravenspec.items.families.loading import load_family
from ravenspec.items.generator import generate_items

COUNT = 28


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    folder = tmp_path_factory.mktemp("raven")
    generate(folder, COUNT, seed=4, family="raven", file_format="npz")
    return sorted(folder.rglob("*.npz"), key=lambda path: int(path.stem.split("_")[1]))


def xml_of(path):
    return Entry(str(path.with_suffix(".xml")))


def test_the_target_alone_keeps_the_rules_by_an_independent_check(written):
    for path in written:
        check = check_by_oracle(read_components(xml_of(path)))
        assert check.rivals == (np.load(path)["target"] + 1,), path.name
        assert [n for n, broken in check.broken_by.items() if not broken] == list(check.rivals)


def test_the_xml_reads_back_as_the_figures_that_were_generated(written):
    same = 0
    for path, item in zip(written, generate_items(COUNT, 4, family="raven"), strict=True):
        pictures, rules = read_declared(xml_of(path))
        drawn = np.stack([load_family("raven").draw(picture) for picture in pictures])
        assert np.array_equal(drawn, np.load(path)["image"])
        if pictures == item.puzzle.cells:
            same += 1
            assert {(r.component, r.attribute, r.rule) for r in rules} == {
                (r.component, r.attribute, r.rule) for r in item.rules
            }
    # The few whose options look alike are drawn again before they are written.
    assert same >= COUNT - 3


@pytest.mark.parametrize("name", ["raven", "i-raven", "raven-fair"])
def test_published_items_are_drawn_and_described_as_ours_are(reference_data, written, name):
    path = reference_data / f"raven-family/{name}.zip"
    with zipfile.ZipFile(path) as archive:
        for ours in written[:7]:
            member = min(n for n in archive.namelist() if n.startswith(f"{ours.parent.name}/"))
            theirs, arrays = np.load(archive.open(member)), np.load(ours)
            pictures, _ = read_declared(Entry(str(path), member.replace(".npz", ".xml")))
            drawn = np.stack([load_family("raven").draw(picture) for picture in pictures])
            # Versions of OpenCV round a turned edge differently.
            assert np.abs(drawn.astype(int) - theirs["image"]).max() <= 16
            if name == "i-raven":
                assert {key: (arrays[key].dtype, arrays[key].shape) for key in arrays} == {
                    key: (theirs[key].dtype, theirs[key].shape) for key in theirs
                }
                for key in ("structure", "meta_structure"):
                    assert np.array_equal(arrays[key], theirs[key])


def test_the_meta_matrix_names_the_rules_of_the_xml(written):
    columns = "Constant Progression Arithmetic Distribute_Three Number Position Type Size Color"
    for path in written:
        rules = [rule for each in read_components(xml_of(path)) for rule in each.rules]
        rows = [row for row in np.load(path)["meta_matrix"] if row.any()]
        assert [
            [name for name, on in zip(columns.split(), row, strict=True) if on] for row in rows
        ] == [[rule.name, *rule.attribute.split("/")] for rule in rules]


@pytest.mark.parametrize(
    ("old", "new"), [('Size="', 'Size="9'), ('Type="', 'Type="-'), ("[[0.5", "[[1e9")]
)
def test_a_value_off_its_scale_is_a_damaged_file(written, tmp_path, old, new):
    text = written[0].with_suffix(".xml").read_text()
    (tmp_path / "a.xml").write_text(text.replace(old, new, 1))
    with pytest.raises(RavenspecError, match="damaged-file"):
        read_declared(Entry(str(tmp_path / "a.xml")))
