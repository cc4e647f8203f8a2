"""Each fault is planted in a file that is silent once the fault is mended."""

import json

import pytest

from ravenspec.analogy.logic.audit import audit_knowledge
from ravenspec.analogy.logic.reading import parse_vocabulary

CHASES = "(arg1Isa chases Animal) (genls Dog Animal) (isa rex Dog) (isa flint Rock)"
APART = "(disjointWith Mineral Animal) (genls Rock Mineral)"
THRICE = "(feeds a b) (feeds b c) (feeds c d)"

# The code, the first line, the faulty second line, and that line mended.
FAULTS = [
    ("stray-text", "", "(in-microtheory A (p a))", "(in-microtheory A :include (B C)) (p a)"),
    (
        "stray-text",
        "",
        "(defpredicate p (a b) relation :comutative? t)",
        "(defpredicate p (a b) relation :commutative? t :asymmetric? nil :documentation x)",
    ),
    ("wrong-arity", "(arity p 2)", "(p a)", "(p a b)"),
    ("wrong-arity", "(isa p TernaryPredicate)", "(P a b)", "(P a b c)"),
    ("wrong-arity", "(defpredicate p (a) function)", "(q (p a b))", "(q (p a))"),
    ("wrong-arity", "(arity p 2)", "(<== (q ?x) (p ?x))", "(<== (q ?x) (p ?x ?y))"),
    ("wrong-arity", "", "(isa rex Big Dog)", "(isa rex Dog)"),
    ("unusual-arity", THRICE, "(feeds a)", "(feeds a d)"),
    ("conflicting-declaration", "(isa p BinaryPredicate)", "(arity p 3)", "(arity p 2)"),
    ("conflicting-declaration", "(arity p 1)", "(arg2Isa p Dog)", "(arg1Isa p Dog)"),
    ("wrong-argument-type", f"{CHASES} {APART}", "(chases flint rex)", "(chases rex flint)"),
    ("wrong-argument-type", "(argIsa age 2 Integer)", '(age a "4")', "(age a 4)"),
    ("wrong-argument-type", "(arg2Isa code CharacterString)", "(code a 4)", '(code a "4")'),
    ("doubtful-argument-type", CHASES, "(chases flint rex)", "(chases rex flint)"),
    ("doubtful-argument-type", CHASES, "(chases 4 rex)", "(chases rex 4)"),
    ("misspelt-predicate", "(arity chases 2)", "(chsaes a b)", "(chases a b)"),
    ("misspelt-predicate", THRICE, "(feds d a)", "(feeds d a)"),
    ("misspelt-predicate", THRICE, "(arity feds 2)", "(arity feeds 2)"),
    ("misspelt-predicate", "(isa a Elephant) (isa b Elephant)", "(isa c Elephent)", "(isa c Eel)"),
    ("misspelt-predicate", "", "(in-microtheroy A)", "(in-microtheory A)"),
    ("misspelt-entity", "(isa beaker Glass)", "(full beakr)", "(full beaker)"),
    ("misspelt-entity", "(isa ice-cube Ice)", "(cold icecube)", "(cold ice-cube)"),
    ("misspelt-entity", "(isa Rex Dog)", "(barks rex)", "(barks Rex)"),
    ("misspelt-entity", "(p Fido) (q Fido) (r Fido)", "(isa Fdio Dog)", "(isa Fido Dog)"),
    (
        "misspelt-entity",
        "(defdescription d expressions (((mass a) :name mass-of-a)",
        "(big mas-of-a)))",
        "(big mass-of-a)))",
    ),
    ("repeated-fact", "(above a b)", "(Above a b)", "(above b a)"),
    ("repeated-fact", "(isa p SymmetricBinaryPredicate) (p a b)", "(p b a)", "(p b c)"),
    ("contradictory-facts", "(wet a)", "(not (wet a))", "(not (wet b))"),
    ("contradictory-facts", "(not (isa a Dog))", "(isa a Dog)", "(isa a Cat)"),
    ("contradictory-facts", "(isa p AsymmetricBinaryPredicate) (p a b)", "(p b a)", "(p b c)"),
    ("contradictory-facts", "(isa p AsymmetricBinaryPredicate)", "(p a a)", "(p a b)"),
    ("contradictory-facts", f"{APART} (isa a Rock)", "(isa a Animal)", "(isa a Mineral)"),
]


@pytest.mark.parametrize(("code", "context", "faulty", "_"), FAULTS)
def test_a_planted_fault_is_found(write, code, context, faulty, _):
    findings = audit_knowledge([write("a.krf", f"{context}\n{faulty}")])
    assert [(finding.code, finding.line) for finding in findings] == [(code, 2)]


@pytest.mark.parametrize(("_", "context", "__", "mended"), FAULTS)
def test_silence_without_it(write, _, context, __, mended):
    assert audit_knowledge([write("a.krf", f"{context}\n{mended}")]) == []


@pytest.mark.parametrize(
    "text",
    [
        "(neverDeclared Somebody (SomeFn Something))",
        "(arg1Isa walks Agent-Generic) (isa ann Person) (walks ann)",
        f"{CHASES} (chases stranger rex) (chases ?x rex) (chases (OwnerFn rex) rex)",
        f"(in-microtheory A) {CHASES} (in-microtheory B) (genlMt B A) (isa rex Wet) (chases rex a)",
        "(defpredicate all (a b) logical :n-ary? t) (all a b c)",
        "(isa blockA Block) (isa rule1 Rule) (isa block-a Block) (p blockB rule2 block-b)",
        "(rcc8-EC a b) (rcc8-EC b c) (rcc8-DC a c) (qprop+ a b) (qprop+ b c) (qprop- a c)",
        "(isa a Mouse) (isa b Mouse) (isa c House) (isa a Cat) (isa b Cat) (isa c Car)",
        "(in-microtheory A) (wet a) (p a) (in-microtheory B) (not (wet a)) (p a)",
        "(defdescription d expressions (((wet a) :name wet) ((not wet) :name dry)))",
    ],
)
def test_sound_files_are_not_accused(write, text):
    assert audit_knowledge([write("a.krf", text)]) == []


def test_each_file_may_keep_to_its_own_letter_case(write):
    first = write("a.krf", "(isa Rex Brown) (chases Rex tom)")
    assert audit_knowledge([first, write("b.krf", "(barks rex) (feeds ann rex)")]) == []
    (finding,) = audit_knowledge([first, write("c.krf", "(barks rex)")])
    assert finding.code == "misspelt-entity"


def test_the_suggestion_is_the_established_name(write):
    (finding,) = audit_knowledge([write("a.krf", "(arity sameColour 2) (sameColor a b)")])
    assert finding.fix == "did you mean `sameColour`?"


def test_one_file_declares_for_another_unless_that_declares_for_itself(write):
    paths = [
        write("broken.krf", "(p"),
        write("own.krf", "(arity p 1) (p a)"),
        write("uses.krf", "(p a b c)"),
        write("words.vcb", "(defpredicate p (a b) relation)"),
    ]
    findings = audit_knowledge(paths)
    assert [(finding.code, finding.path) for finding in findings] == [
        ("unclosed-bracket", str(paths[0])),
        ("wrong-arity", str(paths[2])),
    ]
    assert audit_knowledge(reversed(paths)) == findings


def test_a_given_vocabulary_brings_its_arities_and_types(write):
    vocabulary = parse_vocabulary(f"(arity chases 2) {CHASES} {APART}")
    path = write("a.krf", "(isa a Rock)\n(chases a b)\n(chases b)")
    codes = [finding.code for finding in audit_knowledge([path], vocabulary)]
    assert codes == ["wrong-argument-type", "wrong-arity"]


def test_validate_finds_only_the_true_errors_in_real_files(cli, reference_data):
    folders = reference_data / "krf", *reference_data.glob("sme/classic/*.[dv]*")
    findings = json.loads(cli("validate", *folders, "--json").stdout)["findings"]
    errors = {(each["code"], each["line"]) for each in findings if each["severity"] == "error"}
    # Two facts have lost the brackets round a function, and a unary predicate has an `arg3Isa`.
    assert errors == {("wrong-arity", 166), ("wrong-arity", 249), ("conflicting-declaration", 101)}
    assert "did you mean `stopDownhill`?" in {each["fix"] for each in findings}


@pytest.mark.parametrize(
    "naming",
    [
        "(indexedProperName (TheList the mill) pond Millpond)",
        "(indexedProperName (TheList) millpond Millpond)",
        "(calledBy Millpond millpond)",
    ],
)
def test_the_word_for_a_thing_is_no_misspelling_of_it(write, naming):
    text = f"(isa Millpond Lake) (isa Mill House) (isa Pond Lake) {naming}"
    assert audit_knowledge([write("names.krf", text)]) == []
