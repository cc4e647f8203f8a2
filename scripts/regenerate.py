"""Rewrites the derived files: schemas, the pages of codes and tasks, and what ships parsed."""

from importlib import import_module
from pathlib import Path

from ravenspec.experiments.specs.task_names import built_in_tasks, load_task
from ravenspec.files.bundled import parsed_copies
from ravenspec.files.disk import write_atomically
from ravenspec.files.json_text import format_json
from ravenspec.files.models import descriptions
from ravenspec.findings.codes import catalogue
from ravenspec.rules.syntax_trees import shipped_trees
from ravenspec.validation.formats import KINDS, schema

ROOT = Path(__file__).resolve().parent.parent

INTRODUCTION = """\
<!-- Written by scripts/regenerate.py from ravenspec/findings/codes. -->
# Finding codes

A finding has a code, a severity, a message and, where they have meaning, a file, line and column.
Match codes in scripts; the wording of messages may change. An error makes `validate` exit with 1.
[Datasets](datasets.md) shows how a project switches a code off.
"""

TASKS = """\
<!-- Written by scripts/regenerate.py from ravenspec/experiments/tasks. -->
# Tasks

These are the settings and tables of each task that a [spec](specs.md) can name. Nested settings
are described in [the schema](../schemas/experiment.schema.json). A table's keys tell its rows
apart, and a table marked * is recorded only where the spec's `record` names it.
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


def task_section(name: str) -> str:
    task, module = load_task(name), f"ravenspec.experiments.tasks.{name.replace('-', '_')}"
    summary = (import_module(module).__doc__ or "").splitlines()[0]
    invariances = ", ".join(f"`{each}`" for each in task.invariances) or "none"
    lines = [f"## {name}", "", summary, ""]
    lines += [f"Tolerance: {task.tolerance:g}. Invariances: {invariances}.", ""]
    lines += ["| setting | meaning | default |", "|---|---|---|"]
    for setting, meaning in descriptions(task.settings).items():
        field = task.settings.model_fields[setting]
        default = f"`{field.default}`" if isinstance(field.default, str | int | float) else ""
        default = "required" if field.is_required() else default
        lines += [f"| `{field.alias or setting}` | {' '.join(meaning.split())} | {default} |"]
    lines += ["", "| table | keys | measures |", "|---|---|---|"]
    for table, shape in task.tables.items():
        keys, measures = (", ".join(each) for each in (shape.keys, shape.measures))
        lines += [f"| `{table}`{'' if shape.recorded else ' *'} | {keys} | {measures} |"]
    return "\n".join([*lines, ""])


def derived_files() -> dict[str, str]:
    schemas = {f"schemas/{kind}.schema.json": format_json(schema(kind)) for kind in KINDS}
    return schemas | {
        "docs/findings.md": findings_page(),
        "docs/tasks.md": "\n".join([TASKS, *map(task_section, built_in_tasks())]),
        "ravenspec/files/parsed.json": parsed_copies(),
        "ravenspec/rules/syntax_trees.json": shipped_trees(),
    }


if __name__ == "__main__":
    for name, content in derived_files().items():
        write_atomically(ROOT / name, content, overwrite=True)
