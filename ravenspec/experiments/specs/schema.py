"""What the published schema of a spec says of each task."""

from typing import Any

from pydantic import GetJsonSchemaHandler, TypeAdapter

from ravenspec.experiments.specs.task_names import load_task


def task_clauses(name: str, handler: GetJsonSchemaHandler) -> dict[str, Any]:
    """The rules that apply where a spec names this task."""
    task = load_task(name)
    settings = handler.resolve_ref_schema(handler(TypeAdapter(task.settings).core_schema))
    axes = {key: {"items": schema} for key, schema in settings["properties"].items()}
    nested: dict[str, Any] = {rf"^({'|'.join(axes)})\.": {}}
    properties = {
        # A required setting may be given by the sweep instead.
        "settings": {key: value for key, value in settings.items() if key != "required"},
        "sweep": {"properties": axes, "patternProperties": nested, "additionalProperties": False},
        "invariances": {"items": {"enum": list(task.invariances)} if task.invariances else False},
        "record": {"items": {"enum": list(task.tables)}},
    }
    rules: dict[str, Any] = {"properties": properties}
    if required := settings.get("required"):
        rules["allOf"] = [_set_or_swept(key) for key in required]
    return {"if": {"properties": {"task": {"const": name}}, "required": ["task"]}, "then": rules}


def _set_or_swept(key: str) -> dict[str, Any]:
    places = ("settings", "sweep")
    return {"anyOf": [{"required": [at], "properties": {at: {"required": [key]}}} for at in places]}
