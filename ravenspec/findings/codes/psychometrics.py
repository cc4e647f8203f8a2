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
    "A response is not the number or letter of an option, or it is unclear which column holds it.",
    "Correct the cell, name the column with `--column`, or name a code with `--skipped`.",
)
NO_COLUMN = Code(
    "no-column",
    "error",
    "A data file lacks a column that was named, or two of its columns could name the items.",
    "Use one of the headings that the message lists.",
)
MARKS_DISAGREE = Code(
    "marks-disagree",
    "error",
    "A data file marks responses right or wrong otherwise than the key does.",
    "Follow the message, which names the likely cause. `--trust` says which of the two to go by.",
)
UNCHECKED_MARKS = Code(
    "unchecked-marks",
    "warning",
    "A column is headed like one of marks, but could not be used to check the scoring.",
    "Name the right column with `--correct-column`, or pass `--trust key`.",
)
ONLY_MARKS = Code(
    "only-marks",
    "warning",
    "The responses were read as right and wrong, so nothing is known of the options.",
    "Confirm it with `--trust marks`. If they are options, pass `--first-option 0`.",
)
SHUFFLED_OPTIONS = Code(
    "shuffled-options",
    "error",
    "A data file records an order of the options, so a response may be a place or an option.",
    "Pass `--order-column` if it is a place on screen, and `--trust key` if it is the option.",
)
SEVERAL_RESPONSES = Code(
    "several-responses",
    "error",
    "A person has several rows that respond to one item, such as a choice and a rating.",
    "Keep the right rows with `--where`, or tell people apart with `--participant-column`.",
)
UNREAD_TIME = Code(
    "unread-time",
    "warning",
    "A response time is not a number above 0. The response counts, and its time does not.",
    "Write times as numbers, or name their column with `--rt-column`.",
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
CHANGED_ITEM = Code(
    "changed-item",
    "warning",
    "The norms were collected on cells that differ from those that the item now has.",
    "Collect new norms for an item that you have edited, or compare with the item as it was.",
)
UNPAIRED_ITEM = Code(
    "unpaired-item",
    "warning",
    "Some items were left out of a comparison with people, as they have no answer, nobody "
    "responded to them, or the model cannot take them.",
    "Check that this is meant. Models that take different items are not compared on equal terms.",
)
TOO_FEW_RESPONSES = Code(
    "too-few-responses",
    "warning",
    "There are too few responses to judge an item, or to fit item response theory.",
    "Collect more, or read the figures that are given with their intervals.",
)
UNCALIBRATED_ITEM = Code(
    "uncalibrated-item",
    "warning",
    "An item is not in the calibration, or was edited since, so it is left out of abilities and "
    "of parallel forms.",
    "Pilot it together with some calibrated items, and `link` the two calibrations.",
)
CHANGED_KEY = Code(
    "changed-key",
    "error",
    "An item has another answer, or number of options, than it was calibrated with.",
    "Put the key back, or calibrate again from the pilot's responses with the key as it now is.",
)
TOO_FEW_ITEMS = Code(
    "too-few-items",
    "error",
    "Too few items are calibrated to store a calibration, score people, link two calibrations or "
    "fill the forms.",
    "Check that the calibration is that of these items. Calibrate more, or ask for shorter forms.",
)
DRIFTED_ITEM = Code(
    "drifted-item",
    "warning",
    "An item is much harder or easier in one calibration than in the other, even on one scale.",
    "Look for a cause, such as a leaked answer or another time limit.",
)
SUSPECT_ITEM = Code(
    "suspect-item",
    "warning",
    "The calibration doubts an item's key, or found it biased or drifting. No form takes it.",
    "Look at it with `report analyse`. If it is sound, delete its `suspect` in the calibration.",
)
UNMATCHED_FORMS = Code(
    "unmatched-forms",
    "warning",
    "The closest forms that were found still differ much in information or in expected score.",
    "Ask for fewer or shorter forms. Compare people by ability, and not by raw score.",
)
UNKNOWN_PARAMETER = Code(
    "unknown-parameter",
    "error",
    "A spec fits or holds a parameter that the model does not have.",
    "Use one of the names that the message lists.",
)
UNSETTLED_FIT = Code(
    "unsettled-fit",
    "warning",
    "A fit stopped before it converged, a parameter makes no difference to it, or its "
    "predictions differ more between folds than between items.",
    "Fit fewer parameters. A model must vary smoothly with each of them.",
)
