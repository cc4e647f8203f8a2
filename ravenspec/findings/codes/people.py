"""Responses and norms."""

from ravenspec.findings import Code

UNKNOWN_ITEM = Code(
    "unknown-item",
    "error",
    "A response is to an item that the scoring table does not list, or could be to either of two.",
    "Use the scoring table of the export that the participant saw.",
)
UNSCORED_ITEM = Code(
    "unscored-item",
    "warning",
    "Some responses name none of the items, and were left out.",
    "Check that they are practice trials or the like, and not misspelt names.",
)
BAD_RESPONSE = Code(
    "bad-response",
    "error",
    "A response is not the number or letter of an option, a response time is not a number, or it "
    "is unclear which column holds the responses.",
    "Correct the cell, or name the column with `--column`.",
)
AMBIGUOUS_NUMBERING = Code(
    "ambiguous-numbering",
    "error",
    "The responses may count the options from 0, or from 1, and the file does not settle which.",
    "Pass `--first-option 0` or `--first-option 1`. In a spec, set `first_option`.",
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
    "A response was left out, as it is blank or repeats one that was counted; or a file in a "
    "folder of responses holds none.",
    "Check that this is meant. A trial that timed out counts as wrong if its response is `None`.",
)
INCOMPLETE_STUDY = Code(
    "incomplete-study",
    "warning",
    "A participant's data were saved before the last item.",
    "Look for a later file from the same participant. Remove the file to leave the person out.",
)
NO_RESPONSES = Code(
    "no-responses",
    "error",
    "No file holds a response.",
    "Name the participants' data files, or the folder that holds them.",
)
FOREIGN_NORMS = Code(
    "foreign-norms",
    "error",
    "A row of the norms has an item's name, but another answer, structure or number of options, "
    "so the table is probably that of another set.",
    "Use the norms that were collected on these items. If people saw the same items with their "
    "options in another order, delete the columns `answer` and `chose_1` onwards.",
)
