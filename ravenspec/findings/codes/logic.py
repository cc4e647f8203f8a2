"""Predicate calculus and analogy."""

from ravenspec.findings import Code

UNCLOSED_BRACKET = Code(
    "unclosed-bracket",
    "error",
    "A bracket opens and never closes. The position is where it opened.",
    "Add the missing `)` to that form.",
)
UNOPENED_BRACKET = Code(
    "unopened-bracket",
    "error",
    "A bracket closes where none is open.",
    "Remove it, or add the missing `(`.",
)
CURLY_QUOTES = Code(
    "curly-quotes",
    "warning",
    "A string stands in a word processor's curly quotes. It is read as if they were straight.",
    'Use `"` on both sides.',
)
RUN_ON_STRING = Code(
    "run-on-string",
    "warning",
    "A string holds the end of its form and the start of another, and stops just before a word. "
    "The facts within it are not read.",
    'Close it with a straight `"`, and write a quote within a string as `\\"`.',
)
STRAY_TEXT = Code(
    "stray-text",
    "warning",
    "Words stand outside any form, or a form means nothing where it stands. They are not read.",
    "Put a fact in brackets, and start a comment with `;`.",
)
BINARY_FILE = Code(
    "binary-file",
    "error",
    "The file is binary, as CogSketch's own .sk files are.",
    "Export the sketch's facts from CogSketch as a text knowledge file.",
)
MALFORMED_DEFINITION = Code(
    "malformed-definition",
    "error",
    "An `in-microtheory`, `defdescription` or `defpredicate` form lacks a part or has a wrong one.",
    "Write it as the message shows.",
)
UNKNOWN_CASE = Code(
    "unknown-case",
    "error",
    "The file holds no case, none of that name, or several where none was named.",
    "Name one of those that the message lists, as `FILE#NAME`.",
)
CASE_LEFT_OUT = Code(
    "case-left-out",
    "warning",
    "A file in a folder of cases is empty, is of no kind that holds one, or links to a folder.",
    "Give it the suffix of its kind, or move it out of the folder.",
)
UNKNOWN_ITEM = Code(
    "unknown-item",
    "error",
    "A match filter names an entity or expression that its case does not hold.",
    "Correct its spelling, or put the base's item first.",
)
WRONG_ARITY = Code(
    "wrong-arity",
    "error",
    "A predicate has another number of arguments than it is declared with.",
    "Correct the fact or the declaration.",
)
UNUSUAL_ARITY = Code(
    "unusual-arity",
    "warning",
    "An undeclared predicate has another number of arguments in one fact than in all its others. "
    "That fact cannot align with them.",
    "Correct the fact, or declare the predicate with `(isa NAME VariableArityRelation)`.",
)
WRONG_ARGUMENT_TYPE = Code(
    "wrong-argument-type",
    "error",
    "An argument is known to be outside the type that is declared for its position.",
    "Check the order of the arguments, and the argument's `isa` facts.",
)
DOUBTFUL_ARGUMENT_TYPE = Code(
    "doubtful-argument-type",
    "warning",
    "The files give an argument types, and none leads to the one declared for its position.",
    "Check the order of the arguments, or add the missing `isa` or `genls` fact.",
)
CONFLICTING_DECLARATION = Code(
    "conflicting-declaration",
    "error",
    "A predicate is declared with two arities, or with a type for an argument that it lacks.",
    "Keep the right declaration.",
)
MISSPELT_PREDICATE = Code(
    "misspelt-predicate",
    "warning",
    "A rare, undeclared predicate or collection is one slip away from an established one.",
    "Correct it, or declare it if it is meant.",
)
MISSPELT_ENTITY = Code(
    "misspelt-entity",
    "warning",
    "A rare entity with no type is one slip away from an established one.",
    "Correct it, or give it an `isa` fact if it is meant.",
)
REPEATED_FACT = Code(
    "repeated-fact",
    "warning",
    "A case states a fact twice. A symmetric fact stated both ways round counts twice in a score.",
    "Keep one, or correct the one that was meant to differ.",
)
CONTRADICTORY_FACTS = Code(
    "contradictory-facts",
    "error",
    "A case holds a fact and its negation, an asymmetric relation both ways round, "
    "or one thing in two disjoint collections.",
    "Remove or correct one of the two.",
)
EMPTY_CATEGORY = Code(
    "empty-category",
    "warning",
    "A same-category filter names a collection that has no member in either case.",
    "Correct its spelling, or remove it.",
)
SEARCH_CUT_SHORT = Code(
    "search-cut-short",
    "warning",
    "Two commutative expressions have too many ways to pair their arguments, and the search for "
    "a consistent one was given up. They stay unmapped, so the score may be too low.",
    "State the conjuncts as separate facts, or split the expression.",
)
NO_VOCABULARY = Code(
    "no-vocabulary",
    "warning",
    "A .dgr description is matched with no vocabulary, so its functions count as relations, and "
    "the score is not SME's.",
    "Pass the .vcb file that goes with it, as `--vocabulary FILE`.",
)
