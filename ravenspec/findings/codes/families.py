"""Families of items."""

from ravenspec.findings import Code

UNKNOWN_FAMILY = Code(
    "unknown-family",
    "error",
    "The name is neither a bundled family nor a file.",
    "Use `sandia`, `raven` or the path of a family file.",
)
CANNOT_GENERATE = Code(
    "cannot-generate",
    "error",
    "The family cannot make the items that were asked for.",
    "Follow the message: more values or rules, fewer options, less held out, or another format.",
)
