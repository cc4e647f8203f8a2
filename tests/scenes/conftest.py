import json

import pytest

from ravenspec.analogy.visual.cases import encode
from ravenspec.encoding.loading import scene_from_source
from ravenspec.files.documents import parse_source
from ravenspec.logic.terms import format_term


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
