"""Datasets."""

from ravenspec.findings import Code

NOTHING_TO_VALIDATE = Code(
    "nothing-to-validate",
    "error",
    "A folder or archive holds no file that ravenspec reads.",
    "Check the path. Pictures must lie in one of the layouts of docs/datasets.md, or be listed in "
    "a manifest.",
)
UNCHECKED_FILE = Code(
    "unchecked-file",
    "warning",
    "A file may belong to the set, but was left out: it is empty, needs unpacking, has .txt added "
    "to its name, shares its name with another, or is a picture that is part of no item.",
    "Unpack it, restore it, rename it, list it in a manifest, or remove it.",
)
MISSING_FILE = Code(
    "missing-file",
    "error",
    "An item lacks one of its pictures, or an .xml its .npz.",
    "Restore the file, or remove the rest of the item.",
)
MISSING_RULES = Code(
    "missing-rules",
    "warning",
    "A RAVEN item lacks the .xml that others in its set have, so its rules were not checked.",
    "Copy or generate the item again; an interrupted run leaves such files.",
)
WRONG_SHAPE = Code(
    "wrong-shape",
    "error",
    "A picture cannot be cut into cells, or an array or a manifest's row does not have the layout "
    "of its format.",
    "Use the file as it was published, or save each cell as a picture and list them in a manifest.",
)
WRONG_SIZE = Code(
    "wrong-size",
    "warning",
    "RAVEN or PGM panels are not 160 x 160.",
    "Use the published files. Switch the code off for a set that was resized on purpose.",
)
UNEVEN_CELLS = Code(
    "uneven-cells",
    "warning",
    "The images of an item's matrix, or of its options, differ in size by more than 5%.",
    "Crop them alike, since a figure's size and place are judged against its cell.",
)
SMALL_CELLS = Code(
    "small-cells",
    "warning",
    "An item's cells are under 80 pixels wide, so a model may misread their figures.",
    "Use larger pictures; enlarging these does not bring back their detail.",
)
DARK_BACKGROUND = Code(
    "dark-ground",
    "warning",
    "An item is drawn light on a dark background. Models see it inverted, as dark on white.",
    "If the pictures were inverted by mistake, restore them. Otherwise switch the code off.",
)
GUESSED_CUT = Code(
    "guessed-cut",
    "warning",
    "A picture may have been cut wrongly: its options have no frames, figures were left over, or "
    "its blank was not recognised.",
    "Look at the cut with `ravenspec render`. If it is wrong, save the matrix and each option as "
    "pictures of their own.",
)
OPTION_ORDER = Code(
    "option-order",
    "warning",
    "The labels of a picture's options do not run by rows from the left, as ravenspec numbers "
    "options. Its key could mean either, and is not used.",
    "Give the key or manifest a column `option_order` that says `labels`, `columns` or `rows`.",
)
SCRAMBLED_PANELS = Code(
    "scrambled-panels",
    "error",
    "The panels in an .npz are interleaved, as happens when the array is transposed.",
    "Start again from the published file. Reshape a PGM array to (16, 160, 160); never transpose.",
)
DUPLICATE_OPTION = Code(
    "duplicate-option",
    "error",
    "Two options of an item are identical.",
    "Replace one of them, or drop the item.",
)
SIMILAR_OPTION = Code(
    "similar-option",
    "warning",
    "Two options of an item are so nearly identical that people may not tell them apart.",
    "Look at them with `ravenspec render`, and replace one unless the difference is the point.",
)
BLANK_OPTION = Code(
    "blank-option",
    "error",
    "An option shows nothing, though no cell is empty or lacks parts, and no rule calls for it.",
    "Replace it, or drop the item.",
)
MISSING_ANSWER = Code(
    "missing-answer",
    "error",
    "A set has a key, but the key gives no answer for an item.",
    "Add the answer, or correct the item's name in the key.",
)
NO_KEY = Code(
    "no-key",
    "warning",
    "Items have no answer, so all that depends on it went unchecked.",
    "Give each document an `answer`. For pictures, put a table with the columns `name` and "
    "`answer` beside them, or pass `--key`.",
)
ANSWER_OUT_OF_RANGE = Code(
    "answer-out-of-range",
    "error",
    "An answer is not the number or letter of one of the item's options.",
    "Number answers from 1 in tables, and from 0 in the `target` of an .npz.",
)
KEY_FROM_ZERO = Code(
    "key-from-zero",
    "error",
    "A key uses 0 and never the last option, so it seems numbered from 0. None of it is used.",
    "Add 1 to every answer, or correct the 0 if it is a slip.",
)
CONFLICTING_KEY = Code(
    "conflicting-key",
    "error",
    "One name, or one item, has two different answers, or one row of a key fits two items.",
    "Correct the name or the answer of one of them.",
)
UNUSED_KEY = Code(
    "unused-key",
    "warning",
    "A key names items whose pictures are not there.",
    "Restore the pictures or correct the names, unless the set is a selection.",
)
CONTEXT_BREAKS_RULES = Code(
    "context-breaks-rules",
    "warning",
    "The given cells do not follow a rule that the item declares, so that rule was left out.",
    "Correct the cells or the rule. For a RAVEN item, check that its .xml is its own.",
)
RULES_UNCHECKED = Code(
    "rules-unchecked",
    "warning",
    "An item is declared, but the rule check can neither uphold its key nor fault it.",
    "Declare its `rules`, or add the rule that it follows to its catalogue.",
)
ANSWER_BREAKS_RULES = Code(
    "answer-breaks-rules",
    "error",
    "The keyed option does not satisfy the item's rules.",
    "Correct the key, the option or the declared rules.",
)
AMBIGUOUS_ANSWER = Code(
    "ambiguous-answer",
    "error",
    "Another option satisfies the item's rules as well as the keyed one.",
    "Change that option in an attribute that a rule governs.",
)
ANSWER_GUESSABLE = Code(
    "answer-guessable",
    "warning",
    "The answers of a set can be guessed from the options alone, without the matrix.",
    "Balance the distractors, as I-RAVEN does, so that no option is more typical than another.",
)
UNBALANCED_ANSWERS = Code(
    "unbalanced-answers",
    "warning",
    "Some position holds the answer more often, or less often, than chance explains.",
    "Shuffle the options of each item.",
)
REPEATED_ITEM = Code(
    "repeated-item",
    "warning",
    "An item stands twice in one set, its options perhaps in another order.",
    "Keep one.",
)
SPLIT_OVERLAP = Code(
    "split-overlap",
    "warning",
    "Two splits, or two sets, share a context, so training on one leaks into the other.",
    "Remove the item from one of them, or generate each from its own seed.",
)
