from pathlib import Path

import ravenspec


def test_a_scene_of_0_1_0_has_the_facts_that_it_had():
    case = ravenspec.encode(ravenspec.load_scene(Path(__file__).parent / "0.1.0/card.scene.yaml"))
    assert set(str(case).splitlines()) == {
        "(sameShapes elephant-1 elephant-2)",
        "(above elephant-1 elephant-2)",
        "(rightOf mouse-1 elephant-1)",
        "(above elephant-1 mouse-1)",
        "(rightOf mouse-1 elephant-2)",
        "(biggerThan elephant-1 mouse-1)",
        "(darkerThan mouse-1 elephant-1)",
        "(biggerThan elephant-2 mouse-1)",
        "(darkerThan mouse-1 elephant-2)",
        "(isa elephant-1 Elephant)",
        "(isa elephant-2 Elephant)",
        "(isa mouse-1 Mouse)",
        "(isa mouse-1 Furry)",
    }
