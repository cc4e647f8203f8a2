"""Scenes and word learning."""

from ravenspec.findings import Code

UNKNOWN_OUTLINE = Code(
    "unknown-outline",
    "error",
    "An object names an outline that does not exist, or has none and its kind names none.",
    "Use a named outline, declare one under `outlines`, or give `outline` its corners.",
)
BAD_OUTLINE = Code(
    "bad-outline",
    "error",
    "A polygon crosses itself, or encloses no area.",
    "List its corners in order around the shape.",
)
REPEATED_OBJECT = Code(
    "repeated-object",
    "error",
    "Two objects of one scene have the same name.",
    "Rename one, or leave `name` out.",
)
CERTAIN_TIE = Code(
    "certain-tie",
    "warning",
    "Nothing in the standards can tell the two choices of a forced choice apart.",
    "Check the cards' spelling, and that the filters keep the relation that matters.",
)
TOO_FEW_STANDARDS = Code(
    "too-few-standards",
    "error",
    "A stimulus set has one standard, and a condition shows several.",
    "Add a standard, or run the Solo condition alone.",
)
REPEATED_WORD = Code(
    "repeated-word",
    "error",
    "Two stimulus sets of one spec teach the same word, so their results cannot be told apart.",
    "Give each set its own `word`, and name each set once.",
)
NO_KINDS = Code(
    "no-kinds",
    "warning",
    "A spec adds attributes to each kind of object, and a card's entities have no kind.",
    "Give each entity an `isa` fact.",
)
OFF_THE_CARD = Code(
    "off-the-card",
    "warning",
    "An object reaches past the edge of its card or page. Its facts are those of the whole object.",
    "Move it, or make it smaller.",
)
NOT_ENCODED = Code(
    "not-encoded",
    "warning",
    "Part of a drawing, such as text, an embedded image or a mask, has no place in its facts.",
    "Convert it to paths in the drawing program, or remove it.",
)
EMPTY_DRAWING = Code(
    "empty-drawing",
    "error",
    "An SVG or a silhouette shows no shape.",
    "Draw with paths or shapes that have a fill or a stroke, on a layer that is not hidden.",
)
