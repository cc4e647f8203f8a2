from pathlib import Path

import ravenspec


def test_a_stored_catalogue_keeps_its_meaning():
    catalogue = ravenspec.load_catalogue(Path(__file__).parent / "0.2.0/catalogue.yaml")
    weight = catalogue.attributes["weight"]
    assert weight.read((ravenspec.Figure("kite", stroke=0.05),)) == 3
    assert catalogue.rules["mean"].holds_alone([0, 4, 2], weight.tolerance)
    assert not catalogue.rules["leap"].holds_alone([0, 2, 5], weight.tolerance)
