"""The options that the commands on cases have in common."""

from collections.abc import Callable
from functools import reduce
from typing import Any, TypeVar, get_args

import click
from click.core import ParameterSource
from pydantic import ValidationError

from ravenspec.analogy.parameters import (
    MatchParameters,
    Normalisation,
    RetrievalParameters,
    SageParameters,
)
from ravenspec.cli.shared import PATH
from ravenspec.files.models import Model, descriptions

F = TypeVar("F", bound=Callable[..., Any])
M = TypeVar("M", bound=Model)

vocabularies_option = click.option(
    "--vocabulary",
    "vocabularies",
    type=PATH,
    metavar="FILE",
    multiple=True,
    help="Declarations of predicates. May be repeated; a later file overrules an earlier.",
)

_FIELDS = (
    MatchParameters.model_fields | RetrievalParameters.model_fields | SageParameters.model_fields
)
_HELP = (
    descriptions(SageParameters) | descriptions(RetrievalParameters) | descriptions(MatchParameters)
)
_PAIRS = {"type": str, "nargs": 2, "multiple": True, "metavar": "BASE TARGET"}
_ATTRIBUTES: dict[str, dict[str, Any]] = {
    "normalisation": {"type": click.Choice(get_args(Normalisation), case_sensitive=False)},
    "required": _PAIRS,
    "excluded": _PAIRS,
    "same_category": {"type": str, "multiple": True, "metavar": "COLLECTION"},
}
# The other settings of SME name the items of one pair of cases, or bear on further mappings.
_OF_ONE_MATCH = ("required", "excluded", "max_mappings", "cutoff", "time_limit")

MATCH_SETTINGS = tuple(MatchParameters.model_fields)
RETRIEVAL_SETTINGS = (
    *(name for name in RetrievalParameters.model_fields if name != "match"),
    *(name for name in MATCH_SETTINGS if name not in _OF_ONE_MATCH),
)


def settings_options(*names: str) -> Callable[[F], F]:
    """An option for each of these parameters, with its description and default."""

    def option(command: F, name: str) -> F:
        field = _FIELDS[name]
        attributes = {"is_flag": True} if field.default is False else _ATTRIBUTES.get(name, {})
        shown = {"default": field.default, "show_default": bool(field.default), **attributes}
        return click.option(_flag(name), help=_HELP[name], **shown)(command)

    return lambda command: reduce(option, reversed(names), command)


def was_given(name: str) -> bool:
    return click.get_current_context().get_parameter_source(name) is not ParameterSource.DEFAULT


def with_settings(parameters: M, settings: dict[str, Any]) -> M:
    """The parameters, at any depth, with the options that were given in their place."""
    fields = {
        name: with_settings(value, settings)
        if isinstance(value, Model)
        else settings[name]
        if name in settings and was_given(name)
        else value
        for name, value in parameters
    }
    try:
        return type(parameters)(**fields)
    except ValidationError as error:
        first = error.errors()[0]
        raise click.BadParameter(first["msg"], param_hint=_flag(str(first["loc"][0]))) from error


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
