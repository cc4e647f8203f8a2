import json

import pytest

from ravenspec.analogy.encoding.loading import scene_from_bytes, scene_from_source
from ravenspec.analogy.encoding.settings import Encoding, Tolerances
from ravenspec.analogy.logic.terms import format_term
from ravenspec.analogy.visual.cases import encode
from ravenspec.files.documents import parse_source


@pytest.fixture(scope="session")
def scene():
    """The scene of these objects. Each is a square, unless it says otherwise."""

    def build(objects, **keys):
        entries = [{"name": name, "kind": "Square", **entry} for name, entry in objects.items()]
        text = json.dumps({"format": "scene/1", "objects": entries, **keys})
        return scene_from_source(parse_source(text.encode(), "card.json"))

    return build


@pytest.fixture(scope="session")
def relations(scene):
    """The facts of such a scene as text, without the attributes."""

    def derive(objects, **keys):
        facts = encode(scene(objects, **keys)).facts
        return {format_term(fact) for fact in facts if fact[0] != "isa"}

    return derive


@pytest.fixture(scope="session")
def drawing():
    """The scene of an SVG page 100 wide and high that holds these elements."""

    def read(body, attributes='viewBox="0 0 100 100"'):
        text = f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>\n{body}</svg>'
        return scene_from_bytes(text.encode(), "drawing.svg")

    return read


@pytest.fixture(scope="session")
def facts():
    """The facts of a scene, as text."""

    def at_level(scene, level=None, **tolerances):
        encoding = Encoding(level=level, tolerances=Tolerances(**tolerances), relations="cogsketch")
        return set(map(format_term, encode(scene, encoding=encoding).facts))

    return at_level
