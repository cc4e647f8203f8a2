"""The base of every document model: strict on meaning, lenient on letter case."""

import ast
import inspect
import textwrap
from functools import cache
from itertools import pairwise
from typing import Any, ClassVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic_core import PydanticCustomError

from ravenspec.files.source import Step, plain_key
from ravenspec.findings import Code, did_you_mean
from ravenspec.findings.codes import files as codes


def problem(
    message: str, *at: Step, code: Code = codes.INVALID_VALUE, fix: str | None = None
) -> PydanticCustomError:
    """What a validator raises to report on its value, or on the part of it that `at` names."""
    context = {"at": at, "code": code, "fix": fix, "message": message}
    return PydanticCustomError("problem", "{message}", context)


def _lower(value: Any) -> Any:
    return value.strip().casefold() if isinstance(value, str) else value


# For `Annotated[Literal[...], ANY_CASE]`, so that `Triangle` is `triangle`.
ANY_CASE = BeforeValidator(_lower)


class Model(BaseModel):
    """A mapping in a document. The docstring under a field is its description in the schema."""

    model_config = ConfigDict(
        strict=True,
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _respell_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known = _spellings(cls)
        names = known.values()
        respelled = {}
        for key, value in data.items():
            name = known.get(plain_key(key))
            if name is None:
                fix = did_you_mean(str(key), names) or f"the keys here are {', '.join(names)}"
                raise problem(f"unknown key `{key}`", key, code=codes.UNKNOWN_KEY, fix=fix)
            if name in respelled:
                raise problem(f"`{name}` is given twice", key, code=codes.DUPLICATE_KEY)
            respelled[name] = value
        return respelled


@cache
def _spellings(model: type[Model]) -> dict[Step, str]:
    names = (field.alias or name for name, field in model.model_fields.items())
    return {plain_key(name): name for name in names}


def descriptions(model: type[BaseModel]) -> dict[str, str]:
    """The docstring under each field. Pydantic can read them too, but does so at every import."""
    found = {}
    for owner in reversed([each for each in model.__mro__ if issubclass(each, Model)]):
        (definition,) = ast.parse(textwrap.dedent(inspect.getsource(owner))).body
        for pair in pairwise(ast.iter_child_nodes(definition)):
            match pair:
                case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    found[name] = inspect.cleandoc(text)
    return {name: found[name] for name in model.model_fields if name in found}


class Document(Model):
    """A whole file. A subclass declares `format: Literal["KIND/VERSION", ...]`, oldest first."""

    # What the published schema shows as its examples.
    examples: ClassVar[list[dict[str, Any]]] = []

    schema_link: str | None = Field(default=None, alias="$schema", exclude=True)
    """The path of this schema, for editors."""

    @classmethod
    def format_names(cls) -> tuple[str, ...]:
        """Every version that is read."""
        return get_args(cls.model_fields["format"].annotation)

    @classmethod
    def format_name(cls) -> str:
        """The newest version."""
        return cls.format_names()[-1]
