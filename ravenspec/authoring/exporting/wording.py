"""What people are asked, for each form of item."""

from collections.abc import Iterable

from ravenspec.items.puzzle import Form, Puzzle

_PUZZLES: dict[Form, str] = {
    "matrix": "a pattern with one piece missing",
    "series": "a series that runs from left to right, with one piece missing",
    "analogy": "an analogy with one piece missing: the first piece is to the second as the third "
    "is to the fourth",
    "oddity": "a set of pieces, of which all but one have something in common",
    "concept": "a set of examples that have something in common, which any counterexamples lack",
}


def question(puzzle: Puzzle, *, is_typed: bool) -> str:
    if puzzle.form == "oddity":
        return "Which is the odd one out?"
    if puzzle.form == "concept":
        return "Which option belongs with the examples?"
    if puzzle.options:
        return "Which option is the missing piece?"
    return f"{'Type' if is_typed else 'Draw'} the missing piece."


def instructions(forms: Iterable[Form]) -> list[str]:
    """The paragraphs that open a study of these forms."""
    present = set(forms)
    kinds = [words for form, words in _PUZZLES.items() if form in present]
    listed = "".join(f"\n\u2022 {each}" for each in kinds)
    return [
        f"Each puzzle is one of these:{listed}" if kinds[1:] else f"Each puzzle is {kinds[0]}.",
        "Answer the question that goes with it, and then press Next. You cannot go back.",
    ]
