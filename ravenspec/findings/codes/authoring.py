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
UNKNOWN_ITEM = Code(
    "unknown-item",
    "error",
    "A response is to an item that the scoring table does not list.",
    "Use the scoring.csv of the export that the participant saw.",
)
BAD_RESPONSE = Code(
    "bad-response",
    "error",
    "A response is not the number of an option, or it is unclear which column holds it.",
    "Correct the cell, or name the column with `--column`.",
)
CONFLICTING_RESPONSES = Code(
    "conflicting-responses",
    "error",
    "Two files give one participant different responses to one item.",
    "Give each person an identifier of their own, or leave out the second sitting.",
)
UNCOUNTED_RESPONSE = Code(
    "uncounted-response",
    "warning",
    "A response was left out, as it is blank or repeats one that was counted; or a table in a "
    "folder of responses holds none.",
    "Check that this is meant. A trial that timed out counts as wrong if its response is `None`.",
)
NO_RESPONSES = Code(
    "no-responses",
    "error",
    "No file holds a response.",
    "Name the participants' data files, or the folder that holds them.",
)
