"""A damaged knowledge file ends in a result or a finding, never a traceback."""

import random
import re
from contextlib import suppress

import pytest

from ravenspec.analogy.logic.audit import audit_knowledge
from ravenspec.analogy.logic.reading import load_cases
from ravenspec.analogy.sme.matching import match
from ravenspec.findings import RavenspecError
from ravenspec.findings.codes import files, logic
from ravenspec.reports.mappings import match_json

SAMPLES = {
    "a.krf": """(in-microtheory A) (isa p AsymmetricBinaryPredicate) (arity p 2) (arg1Isa p Dog)
        (genls Dog Animal) (disjointWith Dog Rock) (isa a Dog) (p a (MassFn b)) (not (p b a))
        (genlMt A B) (argIsa p 2 Integer) (ist-Information B (and (p a 4) (comment a "x; y")))""",
    "a.dgr": """(in-package :sme) #| x |# (sme:defentity a :type t) (defdescription d entities (a b)
        :notes "" expressions (((mass a) :name m) ((greater m (mass b)) :name g) (and g (p a))))""",
    "a.vcb": """(defpredicate and ((a b) (c d)) logical :n-ary? t :commutative? t)
        (defubiquitous-predicate p) (sme::defpredicate mass (entity) function)""",
}
INTRUDERS = [*'()"|;\\\u201c\x00', "#|", "()", "(())", "(a)", "((a) b)", "nil", ":name", "-1", ""]
CODES = {getattr(code, "name", None) for module in (files, logic) for code in vars(module).values()}


@pytest.mark.parametrize("name", SAMPLES)
def test_mutated_files(write, name):
    rng = random.Random(name)
    for _ in range(400):
        tokens = re.findall(r"[()]|[^\s()]+", SAMPLES[name])
        for _ in range(rng.randint(1, 3)):
            tokens[rng.randrange(len(tokens))] = rng.choice(rng.choice([tokens, INTRUDERS]))
        path = write(name, " ".join(tokens))
        assert {finding.code for finding in audit_knowledge([path])} <= CODES
        with suppress(RavenspecError):
            for case in load_cases(path).values():
                assert match_json(match(case, case))["base"] == case.name
