"""Keys judged by perception."""

from ravenspec.findings import Code

ANSWER_DOUBTFUL = Code(
    "answer-doubtful",
    "warning",
    "The figures that were seen in an item's pixels speak against its key.",
    "Look at the item. `ravenspec perceive` shows what was seen.",
)
ANSWER_RIVALLED = Code(
    "answer-rivalled",
    "warning",
    "In the figures that were seen, another option keeps the rules as well as the keyed one.",
    "Look at both. If they differ in something that a rule governs, it was not seen.",
)
ANSWER_UNJUDGED = Code(
    "answer-unjudged",
    "warning",
    "What was seen in an item's pixels can neither uphold its key nor fault it.",
    "Write it as figures with `ravenspec perceive`, correct them, and validate that file.",
)
POORLY_SEEN = Code(
    "poorly-seen",
    "warning",
    "The figures that were written for some of an item's cells may not be those in its pixels.",
    "Compare the two halves of the picture beside the item, and correct the item by hand.",
)
NOTHING_TO_PERCEIVE = Code(
    "nothing-to-perceive",
    "error",
    "No matrix item of pixels is under the paths that were given.",
    "Items of declared figures, and scenes, are already as `perceive` would write them.",
)
