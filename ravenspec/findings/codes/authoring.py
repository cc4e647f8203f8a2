"""Drawing and exporting."""

from ravenspec.findings import Code

NO_STIMULUS = Code(
    "no-stimulus",
    "error",
    "A path holds nothing that can be drawn or exported.",
    "Name an item, a scene, or a folder or archive that holds some.",
)
SOURCE_FILE = Code(
    "source-file",
    "error",
    "A drawing would replace a file that a stimulus is read from. `--force` does not allow this.",
    "Draw into another folder.",
)
UNSCORABLE_ITEM = Code(
    "unscorable-item",
    "error",
    "An item to be exported has no answer, or cannot be told from another by its content or name.",
    "Give it an answer, rename it, or leave it out.",
)
STRAY_FILE = Code(
    "stray-file",
    "warning",
    "The folder of a study that is to be published holds other files, which may give answers away.",
    "Move them out before you publish it, or export to an empty folder.",
)
UNDECLARED_ITEM = Code(
    "undeclared-item",
    "error",
    "An item to be exported as text has only pixels, and no declared figures.",
    "Export it as a picture, or write it as figures with `ravenspec perceive` first.",
)
INCOMPLETE_KEY = Code(
    "incomplete-key",
    "warning",
    "An item of a printed test has no answer, or a faulty one, so its key has a gap.",
    "Give the item an answer. `validate` says what is wrong with a faulty one.",
)
UNPRINTABLE_TEXT = Code(
    "unprintable-text",
    "warning",
    "A booklet's title, instructions or names have letters that its typeface, DejaVu Sans, lacks.",
    "Reword them, or print that text on a sheet of your own.",
)
NO_RULE_FOUND = Code(
    "no-rule-found",
    "error",
    "The rules found in an item do not settle its answer, so no distractors or clones are made.",
    "Give its `answer`, declare its `rules`, or add cells that show the rule again.",
)
NO_SOUND_DRAFT = Code(
    "no-sound-draft",
    "error",
    "Too few of the distractors or clones that were drafted for an item passed their checks.",
    "Ask for fewer, or try another seed.",
)
