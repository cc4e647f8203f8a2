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
