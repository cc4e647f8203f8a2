"""Any file."""

from ravenspec.findings import Code

UNREADABLE_FILE = Code(
    "unreadable-file",
    "error",
    "The file is missing or cannot be opened.",
    "Check the path and the permissions.",
)
UNWRITABLE_FILE = Code(
    "unwritable-file",
    "error",
    "The output cannot be written.",
    "Check the folder, its permissions and the free space.",
)
FILE_EXISTS = Code(
    "file-exists",
    "error",
    "The output would replace an existing file.",
    "Choose another name, or pass `--force`.",
)
BAD_ENCODING = Code(
    "bad-encoding",
    "error",
    "The file is not text in UTF-8, UTF-16 or Windows-1252.",
    "Save it as UTF-8.",
)
ASSUMED_ENCODING = Code(
    "assumed-encoding",
    "warning",
    "A table or an item is not Unicode, and was read as Windows-1252.",
    "If the word that the message quotes is garbled, save the file as UTF-8.",
)
DAMAGED_FILE = Code(
    "damaged-file",
    "error",
    "An image, array, archive or weights file cannot be decoded.",
    "Copy or download it again.",
)
LIMIT_EXCEEDED = Code(
    "limit-exceeded",
    "error",
    "The input is past a stated limit.",
    "Split or shrink it; the message names the limit.",
)
SYNTAX_ERROR = Code(
    "syntax-error",
    "error",
    "The text does not follow its grammar.",
    "Correct it at the position shown.",
)
UNKNOWN_FORMAT = Code(
    "unknown-format",
    "error",
    "The file is of no kind, or no version, that can be read here.",
    "Give a document the right `format` line; upgrade ravenspec for a newer version.",
)
UNKNOWN_KEY = Code(
    "unknown-key",
    "error",
    "A document has a key that its format does not.",
    "Correct its spelling or indentation, or remove it.",
)
DUPLICATE_KEY = Code(
    "duplicate-key",
    "error",
    "A key stands twice in one mapping.",
    "Keep one.",
)
MISSING_KEY = Code(
    "missing-key",
    "error",
    "A document lacks a required key.",
    "Add it.",
)
INVALID_VALUE = Code(
    "invalid-value",
    "error",
    "A value has the wrong type or is out of range.",
    "Use one that the message allows.",
)
CLUSTER_UNAVAILABLE = Code(
    "cluster-unavailable",
    "error",
    "The Dask scheduler cannot be used.",
    "Install the `dask` extra, and check the address.",
)
SYSTEM_REFUSED = Code(
    "system-refused",
    "error",
    "The operating system refused a request, or stopped a worker.",
    "Check the path, the free space and the memory; fewer `--jobs` need less.",
)
