import pytest
from hypothesis import given
from hypothesis import strategies as st

from ravenspec.analogy.logic.slips import MAX_DEPTH
from ravenspec.analogy.logic.syntax import MAX_BYTES, parse_fact, parse_forms, parse_term
from ravenspec.analogy.logic.terms import as_atom, format_term, quoted
from ravenspec.findings import RavenspecError

SYMBOLS = [
    "4d",
    "210-3",
    "009",
    "O'Pond",
    "Dr.Frog",
    "Salt&Reed",
    ">mass",
    "?x",
    ":key",
    "<==",
    "é",
]
atoms = st.sampled_from([*SYMBOLS, "|Mr Toad|"]) | st.text().map(quoted) | st.text().map(as_atom)
terms = st.recursive(atoms, lambda inner: st.lists(inner, max_size=4).map(tuple), max_leaves=15)


def refusal(text):
    with pytest.raises(RavenspecError) as raised:
        parse_forms(text)
    return raised.value.findings[-1]


def place(finding):
    return finding.code, finding.line, finding.column


@given(terms)
def test_a_printed_term_reads_back(term):
    assert parse_term(format_term(term)) == term


@pytest.mark.parametrize(
    ("text", "form"),
    [
        (f"(p {' '.join(SYMBOLS)})", ("p", *SYMBOLS)),
        ("((RateFn Flow) P)", (("RateFn", "Flow"), "P")),
        ("(?p (TheList) (1))", ("?p", ("TheList",), ("1",))),
        ('(p "a; \\"b\\"\n(c" "蛙")', ("p", '"a; \\"b\\"\n(c"', '"蛙"')),
        ('; a (" comment\n(p\ta;)\n)', ("p", "a")),
        ('#| (q #| " |# |#(p(f a)b)', ("p", ("f", "a"), "b")),
        ("\ufeff(p\u00a0'(a))\r\n", ("p", ("a",))),
    ],
)
def test_what_real_files_hold_is_valid(text, form):
    parsed = parse_forms(text)
    assert (parsed.forms, parsed.warnings) == ([form], [])


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("d::Frog", "Frog"),
        ("CL-USER::|Frog|", "Frog"),
        ("#$Frog", "Frog"),
        ("|Frog|", "Frog"),
        ("data::|Mr Toad|", "|Mr Toad|"),
        ("Cafe\u0301", "Caf\u00e9"),
        *((kept, kept) for kept in ("rdf:type", "pond::Frog", "|12|", "|?x|", "d::", '"d::a"')),
    ],
)
def test_a_name_is_read_without_what_a_printer_adds(written, read):
    assert parse_term(f"(p {written})") == ("p", read)


def test_two_lost_quotes_do_not_hide_the_facts_between_them():
    text = '(comment a "one{0})\n(p a)\n(comment b "two{0})'
    assert list(map(place, parse_forms(text.format("")).warnings)) == [("run-on-string", 1, 12)]
    assert parse_forms(text.format('"')).warnings == []
    assert parse_forms('(comment p "as in (p a)\n(p b)")').warnings == []


def test_forms_know_where_they_stood():
    (form,) = parse_forms("\n  (p\n (f a))").forms
    assert (form.line, form.column, form[1].line, form[1].column) == (2, 3, 3, 2)


@pytest.mark.parametrize(
    ("text", "expected", "words"),
    [
        ("(p a)\n (q (f a)\n(r b)\n", ("unclosed-bracket", 2, 2), "never closed"),
        ("(p a)\n(q a))", ("unopened-bracket", 2, 6), "closes nothing"),
        ('(p "a)', ("syntax-error", 1, 4), "string is never closed"),
        ('(p "a)\n(q "b")\n', ("syntax-error", 1, 4), "string is never closed"),
        ('(p "a\u201d)\n(q "b")\n', ("syntax-error", 1, 4), "curly quotes"),
        ("(p a)\n#| (q a)", ("syntax-error", 2, 1), "comment is never closed"),
        ("(p \x00)", ("syntax-error", 1, 4), "control character"),
    ],
)
def test_an_error_points_to_its_cause(text, expected, words):
    finding = refusal(text)
    assert place(finding) == expected
    assert words in finding.message


def test_curly_quotes_are_named_and_read_as_straight():
    parsed = parse_forms("(p a)\n(comment a \u201cone; (two\u201d)")
    assert parsed.forms[1] == ("comment", "a", '"one; (two"')
    assert list(map(place, parsed.warnings)) == [("curly-quotes", 2, 12)]


def test_stray_words_are_named_once_a_run():
    parsed = parse_forms("(p a) the big dog\n(q b)")
    assert len(parsed.forms) == 2
    assert list(map(place, parsed.warnings)) == [("stray-text", 1, 7)]
    assert "the big dog" in parsed.warnings[0].message


def test_nesting_is_limited():
    assert parse_forms("(f " * MAX_DEPTH + ")" * MAX_DEPTH).forms
    assert place(refusal("(p a)\n" + "(f " * 100_000)) == ("limit-exceeded", 2, 1)


def test_size_is_limited():
    assert refusal(" " * (MAX_BYTES + 1)).code == "limit-exceeded"


@pytest.mark.parametrize("text", ["", "a", "()", "(p a) (q b)"])
def test_a_fact_is_one_compound(text):
    with pytest.raises(RavenspecError):
        parse_fact(text)
