"""Rewrites the derived files: schemas, the page of finding codes, and JSON copies of YAML."""

from pathlib import Path

from ravenspec.files.bundled import parsed_copies
from ravenspec.files.disk import write_atomically
from ravenspec.files.json_text import format_json
from ravenspec.findings.codes import catalogue
from ravenspec.validation.formats import KINDS, schema

ROOT = Path(__file__).resolve().parent.parent

INTRODUCTION = """\
<!-- Written by scripts/regenerate.py from ravenspec/findings/codes. -->
# Finding codes

A finding has a code, a severity, a message and, where they have meaning, a file, line and column.
Match codes in scripts; the wording of messages may change. An error makes `validate` exit with 1.
[Datasets](datasets.md) shows how a project switches a code off.
"""


def findings_page() -> str:
    lines = [INTRODUCTION]
    for subject, codes in sorted(catalogue().items()):
        lines += [
            f"## {subject}",
            "",
            "| code | severity | meaning | remedy |",
            "|---|---|---|---|",
        ]
        lines += [f"| `{c.name}` | {c.severity} | {c.meaning} | {c.remedy} |" for c in codes]
        lines += [""]
    return "\n".join(lines)


def derived_files() -> dict[str, str]:
    schemas = {f"schemas/{kind}.schema.json": format_json(schema(kind)) for kind in KINDS}
    return schemas | {
        "docs/findings.md": findings_page(),
        "ravenspec/files/parsed.json": parsed_copies(),
    }


if __name__ == "__main__":
    for name, content in derived_files().items():
        write_atomically(ROOT / name, content, overwrite=True)
