"""Specs, expected results and models."""

from ravenspec.findings import Code

CLAIM_FAILED = Code(
    "claim-failed",
    "error",
    "A result contradicts a claim.",
    "Mend the model or the stimulus; change the claim only if it misreads its source.",
)
EMPTY_SELECTION = Code(
    "empty-selection",
    "error",
    "A claim or a plot is about rows that the result does not have.",
    "Correct its `where`, or remove it.",
)
RECORDING_DIFFERS = Code(
    "recording-differs",
    "error",
    "A result, or the stimuli, weights or settings behind it, differ from the recording.",
    "If the change is meant, run `ravenspec check --update SPEC`.",
)
OLDER_RECORDING = Code(
    "older-recording",
    "warning",
    "An earlier release made the recording, so it lacks newer measures.",
    "Run `ravenspec check --update SPEC`.",
)
FAULTY_STIMULI = Code(
    "faulty-stimuli",
    "error",
    "The stimuli of a spec have errors, so it can neither pass nor be recorded.",
    "Mend them, or list the codes to let through under `ignore` in the spec.",
)
UNSEEDED_MODEL = Code(
    "unseeded-model",
    "error",
    "A user's model gave two results with one seed. It is a warning where the spec compares "
    "distributions.",
    "Give the model a parameter `seed`, and draw only from a generator made with that.",
)
SEED_IGNORED = Code(
    "seed-ignored",
    "warning",
    "A user's model gave the same result with every seed.",
    "Draw from the seed that the model is given, or take `seeds` out of the spec.",
)
INVARIANCE_BROKEN = Code(
    "invariance-broken",
    "error",
    "A result moved under a change that the spec declares to be of no account.",
    "Mend the model, or take the invariance out of the spec.",
)
MISSING_EXPECTATION = Code(
    "missing-expectation",
    "error",
    "A spec lacks its recording, has lost its claims, or has nothing to be held to.",
    "Run `ravenspec check --update SPEC`; for claims alone, put `record: []` in the spec.",
)
ORPHANED_EXPECTATION = Code(
    "orphaned-expectation",
    "error",
    "Claims or a recording belong to no spec.",
    "Give the file the name of its spec, or delete it.",
)
MISNAMED_SPEC = Code(
    "misnamed-spec",
    "error",
    "A spec, claims or a recording is not named as its kind must be, or shares its name.",
    "Keep one each of NAME.spec.yaml, NAME.claims.yaml and NAME.recording.json.",
)
NOTHING_TO_CHECK = Code(
    "nothing-to-check",
    "error",
    "A path holds no spec, or a spec no stimulus.",
    "Check the path. Specs are named NAME.spec.yaml.",
)
AMBIGUOUS_ROWS = Code(
    "ambiguous-rows",
    "error",
    "Several rows of a result stand where one is needed.",
    "Give stimuli and models different names; narrow a plot with `where` or `panels`.",
)
NO_REFERENCE_DATA = Code(
    "no-reference-data",
    "error",
    "A spec names a file in the reference data, and RAVENSPEC_REFERENCE_DATA is not set.",
    "Set it to the folder that holds the data.",
)
UNKNOWN_MODEL = Code(
    "unknown-model",
    "error",
    "No model has that name, or several have.",
    "Install the package that provides it, or name its module with `--import`.",
)
MODEL_NOT_INSTALLED = Code(
    "model-not-installed",
    "warning",
    "A spec names a model that is neither built in nor installed.",
    "Correct the name, or list its module under `import` in `[tool.ravenspec]`.",
)
MODEL_FAILED = Code(
    "model-failed",
    "error",
    "A user's model or task raised an exception, or its module cannot be imported.",
    "Mend the code at the position shown.",
)
BAD_MODEL_OUTPUT = Code(
    "bad-model-output",
    "error",
    "A user's model or task returned something that its protocol does not allow.",
    "Return what the message asks for.",
)
ITEM_REFUSED = Code(
    "item-refused",
    "warning",
    "A model cannot take an item, so the item is left out of that model's accuracy.",
    "Use a model that takes this kind of item.",
)
UNTRAINED_FAMILY = Code(
    "untrained-family",
    "warning",
    "A model answered items of a kind that it was not trained for.",
    "Read its accuracy as transfer, or train it on that kind.",
)
ITEM_UNKEYED = Code(
    "item-unkeyed",
    "warning",
    "Some items have no key, so they are left out of every accuracy.",
    "Give them their answers, or leave them out.",
)
UNKNOWN_TAG = Code(
    "unknown-tag",
    "error",
    "Items are selected or grouped by a tag, or a value, that none of them has.",
    "Correct its spelling; `ravenspec validate` lists what a set covers.",
)
SPLITS_POOLED = Code(
    "splits-pooled",
    "warning",
    "An accuracy is taken over several splits, such as train and test together.",
    "Select the split that you mean. To pool splits on purpose, select each of them.",
)
UNKNOWN_ITEM = Code(
    "unknown-item",
    "warning",
    "Rows of a table of answers name no item, and are not scored. It is an error if all do.",
    "Correct the names, or give the items that they belong to.",
)
RESPONSE_MISSING = Code(
    "response-missing",
    "warning",
    "A table of answers has no response to some items. Each counts as wrong.",
    "Add the responses, or select only the items that were asked.",
)
RESPONSE_UNREADABLE = Code(
    "response-unreadable",
    "warning",
    "Some responses name none of their item's options. Each counts as wrong.",
    "Write each as a number or a letter.",
)
UNEVEN_REPEATS = Code(
    "uneven-repeats",
    "warning",
    "A model answers some items more often than others. Each item still counts once.",
    "Remove rows that were copied by mistake, or number the repeats in a column `repeat`.",
)
CONDITIONS_POOLED = Code(
    "conditions-pooled",
    "warning",
    "A column of a table of answers seems to name conditions, but its rows count as repeats.",
    "Name the column with `--model-column`, or with `--repeat-column`.",
)
RUN_UNFINISHED = Code(
    "run-unfinished",
    "error",
    "A log of Inspect is of a run that was interrupted, or that failed.",
    "Resume it with `inspect eval-retry`, and score the new log or the folder that holds both.",
)
RESPONSES_FROM_ZERO = Code(
    "responses-from-zero",
    "error",
    "The responses in a table of answers seem to count the options from 0.",
    "Say which number the first option has, with `--first` or the model's `first`.",
)
