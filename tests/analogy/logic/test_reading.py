import pytest

from ravenspec.analogy.logic.cases import format_case
from ravenspec.analogy.logic.knowledge import parse_knowledge
from ravenspec.analogy.logic.reading import (
    load_case,
    load_cases,
    load_knowledge,
    parse_case,
    parse_vocabulary,
)
from ravenspec.findings import RavenspecError

POND = """(in-microtheory PondMt :exclude-globals t)
(above Frog Café)
(in-microtheory (SketchFn 2))
(above Fly Reed)
(ist-Information PondMt (isa Frog Animal))
"""


def code_of(read, *arguments):
    with pytest.raises(RavenspecError) as raised:
        read(*arguments)
    return raised.value.findings[-1].code


def test_each_microtheory_is_a_case(write):
    cases = load_cases(write("pond.krf", "(near a b)\n" + POND))
    assert {name: str(case) for name, case in cases.items()} == {
        "pond": "(near a b)",
        "PondMt": "(above Frog Café)\n(isa Frog Animal)",
        "(SketchFn 2)": "(above Fly Reed)",
    }


def test_one_of_several_cases_must_be_named(write):
    path = write("pond.krf", POND)
    assert load_case(f"{path}#pondmt") == load_case(path, "PondMt")
    assert code_of(load_case, path) == code_of(load_case, path, "Lake") == "unknown-case"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it(write, tmp_path, encoding):
    path = tmp_path / "saved.krf"
    path.write_bytes(POND.replace(" ", "\t").replace("\n", "\r\n").encode(encoding))
    assert load_cases(path) == load_cases(write("clean.krf", POND))


def test_a_sketch_is_said_to_be_binary(write):
    assert code_of(load_case, write("pond.sk", "")) == "binary-file"


def test_generalised_entities_and_glyphs_are_single_entities():
    case = parse_case('(above (GenEntFn 1 0 jiggy) (GlyphFn a b)) (comment c "text")')
    assert case.entities == (("GenEntFn", "1", "0", "jiggy"), ("GlyphFn", "a", "b"))


@pytest.mark.parametrize(
    "text",
    [
        "(defdescription Flow (greater (pressure a) (pressure b)) (pressure a))",
        """(in-package :sme) #| note |# (SME::DEFDESCRIPTION "flow" :documentation "" :notes ""
           :expressions ((Greater (PRESSURE A) (pressure b)) (pressure a)))""",
        """(sme:defDescription flow entities (a b)
           expressions ((greater pa (pressure b)) ((pressure a) :name PA)))""",
    ],
)
def test_the_ways_to_write_a_description(text):
    case = parse_case(text)
    assert (case.name, str(case)) == ("flow", "(greater (pressure a) (pressure b))\n(pressure a)")


@pytest.mark.parametrize(
    "text",
    [
        "(in-microtheory)",
        "(defdescription)",
        "(defdescription d expresions ((p a)))",
        "(defdescription d expressions (((p n) :name n)))",
        "(defdescription d expressions (((p a) :name)))",
        "(defdescription d expressions (((p a) :nmae n) (q n)))",
        "(defdescription d expressions (((p a) name n) (q n)))",
        "(defdescription d expressions ((q ((p a) :name n))))",
        "(defdescription d (p a)) (defdescription d (p b))",
        "(defdescription d expressions ((p a) (p b)) probabilities (0.5))",
        "(defdescription d expressions ((p a)) probabilities (1.5))",
        "(defdescription d expressions ((p a)) probabilities (likely))",
        "(defpredicate p (a b))",
        "(defpredicate p (a b) relaton)",
    ],
)
def test_malformed_definitions(text):
    assert code_of(parse_case, text) == "malformed-definition"


@pytest.mark.parametrize(("arguments", "count"), [("n{0} n{0}", 40), ("n{0}", 500)])
def test_names_cannot_blow_a_description_up(arguments, count):
    entries = " ".join(f"((p {arguments.format(n)}) :name n{n + 1})" for n in range(count))
    assert code_of(parse_case, f"(defdescription d expressions ({entries}))") == "limit-exceeded"


def test_the_descriptions_of_a_file_share_one_budget():
    # The fact named n(k) holds 3 * (2^k - 1) terms, so 17 of them hold about 786,000.
    entries = " ".join(f"((p n{n} n{n}) :name n{n + 1})" for n in range(17))
    first, second = (f"(defdescription {name} expressions ({entries}))" for name in "ab")
    assert parse_knowledge(first).named
    assert code_of(parse_knowledge, first + second) == "limit-exceeded"


@pytest.mark.parametrize(
    ("text", "name", "role"),
    [
        ("", "p", ("relation", False, False)),
        ("", "MassFn", ("function", False, False)),
        ("", "and", ("relation", True, False)),
        ("(isa P SymmetricBinaryPredicate)", "p", ("relation", True, False)),
        ("(isa p AsymmetricBinaryPredicate)", "p", ("relation", False, False)),
        ("(isa p UnaryFunction)", "p", ("function", False, False)),
        ("(sme:defpredicate p (a) function :expression-type x)", "P", ("function", False, False)),
        ("(defpredicate p (a b) relation :symmetric? t)", "p", ("relation", True, False)),
        ("(defpredicate p (a b) logical :commutative? nil)", "p", ("logical", False, False)),
        ('(defpredicate p (a) logical "Notes." :set? t)', "p", ("logical", True, False)),
        ("(defubiquitous-predicate p)", "p", ("relation", False, True)),
        ("(defubiquitous-predicate q 'p)", "p", ("relation", False, True)),
    ],
)
def test_declarations_and_defaults(text, name, role):
    found = parse_vocabulary(text).role(name)
    assert (found.kind, found.commutative, found.ubiquitous) == role


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("#+sbcl (p a) #-sbcl (q a)", "(q a)"),
        ("(p #+:new b #-:new a)", "(p a)"),
        ("#+(or x (not y)) (p a) #-(and) (q a) #+(and x (not y)) (r a)", "(p a)"),
        ("#+x #+x (p a) (q a) (r a)", "(r a)"),
        ("#+x (in-microtheory Other) (p a)", "(p a)"),
        ('(p "#+x" a) ; #+x', '(p "#+x" a)'),
    ],
)
def test_no_feature_is_set(text, facts):
    case = parse_case(text)
    assert (str(case), case.name, case.warnings) == (facts, "case", ())


@pytest.mark.parametrize("text", ["(p a) #+x", "(p a #-x)", "(p a) #+"])
def test_a_feature_needs_something_to_guard(text):
    assert code_of(parse_case, text) == "syntax-error"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("page.html", "<!-- saved (by hand) --><p>"),
        ("drawing.krf", '<svg><g transform="scale(2)"/></svg>'),
        ("scene.krf", "# A card (the first)\nformat: scene/1"),
        ("rich.krf", r"{\rtf1 (above a b)}"),
        ("notes.md", "Two cases (see below)"),
        ("notes.txt", "(1) Buy milk (two pints)"),
        ("model.py", "print(above)"),
    ],
)
def test_a_file_of_another_kind_is_not_read(write, name, text):
    assert code_of(load_knowledge, write(name, text)) == "unknown-format"


def test_facts_alone_are_read_under_any_name(write):
    assert str(load_case(write("facts.txt", "; Mine.\n(above a b)\n"))) == "(above a b)"


def test_every_real_file_loads_and_round_trips(reference_data):
    paths = [*(reference_data / "krf").iterdir(), *reference_data.glob("sme/classic/*.dgr")]
    assert len(paths) == 9 + 14
    slips = []
    for path in paths:
        knowledge = load_knowledge(path)
        slips += [(path.name, slip.code, slip.line) for slip in knowledge.warnings]
        assert any(case.facts for case in knowledge.cases().values())
        for case in knowledge.cases().values():
            assert parse_case(format_case(case)) == case
    assert slips == [("bike-BikeRepairAssistant.krf", "curly-quotes", 462)]
