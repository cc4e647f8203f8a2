"""The kinds of YAML and JSON document: the model of each, its schema, and how to check one."""

from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from pydantic.json_schema import GenerateJsonSchema
from pydantic_core.core_schema import ModelSchema

from ravenspec.files.documents import declared_format, declared_kind, read_source
from ravenspec.files.models import Document, descriptions
from ravenspec.findings import Finding, RavenspecError, StrPath, did_you_mean
from ravenspec.findings.codes.files import UNKNOWN_FORMAT


@dataclass(frozen=True, slots=True)
class _Kind:
    """Given by name, so that checking one kind of file imports no other's machinery."""

    model: str
    reader: str
    """Takes a path. It raises what is wrong, or returns it as a list."""


_AUDIT_SPEC = "experiments.specs.audit:audit_spec"

KINDS = {
    "matrix-item": _Kind("items.document:ItemDocument", "items.loading:load_item"),
    "catalogue": _Kind(
        "rules.catalogue_document:CatalogueDocument", "rules.catalogue:load_catalogue"
    ),
    "criteria": _Kind("rules.criteria:Criteria", "rules.criteria:load_criteria"),
    "family": _Kind("items.families.document:FamilyDocument", "items.families.loading:load_family"),
    "recipe": _Kind("models.networks.recipe:Recipe", "models.networks.recipe:load_recipe"),
    "scene": _Kind(
        "analogy.encoding.document:SceneDocument", "analogy.encoding.loading:audit_scene"
    ),
    "scene-filters": _Kind(
        "analogy.encoding.filters:FiltersDocument", "analogy.encoding.filters:load_filters"
    ),
    "relations": _Kind(
        "analogy.encoding.relations:RelationsDocument", "analogy.encoding.relations:load_relations"
    ),
    "stimulus-set": _Kind(
        "analogy.word_learning.document:StimulusSetDocument",
        "analogy.word_learning.audit:audit_stimulus_set",
    ),
    "geometric-analogy": _Kind(
        "items.geometric_analogies:GeometricAnalogyDocument",
        "analogy.visual.problems:audit_analogy",
    ),
    "pool": _Kind("analogy.sage.pool_files:PoolDocument", "analogy.sage.pool_files:load_pool"),
    "calibration": _Kind(
        "psychometrics.calibration:Calibration", "psychometrics.calibration:load_calibration"
    ),
    "experiment": _Kind("experiments.specs.experiment:Experiment", _AUDIT_SPEC),
    "claims": _Kind("experiments.specs.claims:Claims", _AUDIT_SPEC),
    "recording": _Kind("experiments.specs.recordings:Recording", _AUDIT_SPEC),
}


def document_model(kind: str) -> type[Document]:
    model: type[Document] = resolve_name(f"ravenspec.{KINDS[kind].model}")
    return model


class _Described(GenerateJsonSchema):
    def model_schema(self, schema: ModelSchema) -> dict[str, Any]:
        described, model = super().model_schema(schema), schema["cls"]
        for name, text in descriptions(model).items():
            key = model.model_fields[name].alias or name
            if key in described.get("properties", ()):
                described["properties"][key].setdefault("description", text)
        return described


def schema(kind: str) -> dict[str, Any]:
    model = document_model(kind)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **model.model_json_schema(schema_generator=_Described),
        "title": model.format_name(),
        "examples": model.examples,
    }


def validate_file(path: StrPath) -> list[Finding]:
    """What is wrong in a document of any kind, or in a weights file."""
    try:
        result = resolve_name(f"ravenspec.{_reader(Path(path))}")(path)
    except RavenspecError as error:
        return list(error.findings)
    return result if isinstance(result, list) else []


def _reader(path: Path) -> str:
    if path.suffix.lower() == ".safetensors":
        return "models.networks.weights:read_weights"
    source = read_source(path)
    declared, kind = declared_format(source), declared_kind(source)
    if kind in KINDS:
        return KINDS[kind].reader
    message = f"there is no format `{declared}`" if declared else "it has no `format` key"
    fix = did_you_mean(kind, KINDS) or f"the kinds are {', '.join(KINDS)}, as in `format: scene/2`"
    raise RavenspecError(source.finding(UNKNOWN_FORMAT, message, ["format"], fix=fix))
