"""Rules, generating and training."""

from ravenspec.findings import Code

BAD_STRUCTURE = Code(
    "bad-structure",
    "error",
    "The text is not a Sandia structure code.",
    "Write one to three letters of A to E, each with a digit (`A1B2`), or one of X, Y and Z.",
)
UNKNOWN_CRITERIA = Code(
    "unknown-criteria",
    "error",
    "The name is neither bundled criteria nor a file.",
    "Use `paper`, `extended` or the path of a criteria file.",
)
UNKNOWN_CATALOGUE = Code(
    "unknown-catalogue",
    "error",
    "The name is neither a bundled catalogue nor a file.",
    "Use `standard` or the path of a catalogue file.",
)
BAD_WEIGHTS = Code(
    "bad-weights",
    "error",
    "The file does not hold a perceiver that `ravenspec train` wrote.",
    "Use the `weights.safetensors` of a training folder.",
)
CANNOT_TRAIN = Code(
    "cannot-train",
    "error",
    "The device is absent, the loss diverged, or the folder holds another recipe's run.",
    "Follow the message: another device, a lower learning rate, or another folder.",
)
