"""Finding users' models by name. Only installed packages and modules that the user names run."""

import inspect
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal, TypeVar, get_args

from ravenspec.files.disk import MEGABYTE, read_bytes
from ravenspec.files.project import nearest_project
from ravenspec.findings import StrPath, did_you_mean
from ravenspec.findings.codes import specs as codes
from ravenspec.models.digests import digest
from ravenspec.models.plugins.guard import users_code

if TYPE_CHECKING:
    from importlib.metadata import EntryPoints

ModelKind = Literal["solver", "perceiver", "matcher"]
Factory = Callable[..., Any]
F = TypeVar("F", bound=Factory)

MAX_MODULE_BYTES = 10 * MEGABYTE
_MARK = "__ravenspec_model__"


def provides(kind: ModelKind, name: str) -> Callable[[F], F]:
    """Marks a class, or a function that makes a model, so that specs can ask for it by name."""
    if kind not in get_args(ModelKind):
        raise ValueError(f"the kinds of model are {', '.join(get_args(ModelKind))}, not {kind!r}")

    def mark(factory: F) -> F:
        setattr(factory, _MARK, (kind, name))
        return factory

    return mark


@dataclass(frozen=True, slots=True)
class Plugin:
    kind: ModelKind
    name: str
    origin: str
    load: Callable[[], Factory]

    def make(self, options: Mapping[str, Any], seed: int | None) -> Any:
        """The model. A factory with a parameter `seed` gets the run's, or 0 where there is none."""
        with users_code(f"the {self.kind} `{self.name}`"):
            factory = self.load()
            if _takes_seed(factory):
                if seed is not None and "seed" in options:
                    raise ValueError("`seed` is among its options, but the spec has `seeds`")
                options = {"seed": seed or 0, **options}
            return factory(**options)


def _takes_seed(factory: Factory) -> bool:
    return "seed" in inspect.signature(factory).parameters


class Registry:
    """The users' models within reach: those of installed packages, `imports` and `models`.

    `imports` are module names or .py files; `models` are factories marked with `provides`.
    """

    def __init__(self, imports: Iterable[StrPath] = (), models: Iterable[Factory] = ()) -> None:
        # Absolute, since a worker may have another working directory.
        self.imports = tuple(_file_or_module(str(each)) for each in imports)
        self.models = tuple(models)
        self._places: tuple[Path, ...] = ()

    def near(self, path: StrPath) -> "Registry":
        """With the models of the project that holds `path`, or else the working folder.

        Its modules are imported only when a model is asked for that is not found elsewhere.
        """
        wider = Registry(self.imports, self.models)
        wider._places = (Path(path).absolute(), Path.cwd())
        return wider

    def takes_seed(self, name: str) -> bool:
        return any(
            _takes_seed(each.load()) for each in self._named(name, get_args(ModelKind), ())[0]
        )

    def plugins(self, kinds: Sequence[ModelKind] = get_args(ModelKind)) -> list[Plugin]:
        modules = [_import(each) for each in self.imports]
        offered = [*self.models, *(value for each in modules for value in vars(each).values())]
        found = list(_marked(offered))
        # A working copy that the user names stands in for the installed one.
        named = {each.name.casefold() for each in found}
        found += [each for each in _installed() if each.name.casefold() not in named]
        unique = {(each.kind, each.name, each.origin): each for each in found}
        return [plugin for plugin in unique.values() if plugin.kind in kinds]

    def find(self, name: str, kinds: Sequence[ModelKind], built_in: Sequence[str]) -> Plugin | None:
        """The user's model of this name, or None where the name is one of those `built_in`."""
        named, plugins = self._named(name, kinds, built_in)
        origins = [plugin.origin for plugin in named]
        origins += ["ravenspec"] if name.casefold() in built_in else []
        if len(origins) > 1:
            raise codes.UNKNOWN_MODEL.error(
                f"`{name}` is the name of a model in both {origins[0]} and {origins[1]}",
                fix="rename one",
            )
        if not origins:
            known = [*built_in, *(plugin.name for plugin in plugins)]
            fix = f"the models are {', '.join(known)}; name your own module with --import"
            raise codes.UNKNOWN_MODEL.error(
                f"there is no model `{name}`", fix=did_you_mean(name, known) or fix
            )
        return named[0] if named else None

    def _named(
        self, name: str, kinds: Sequence[ModelKind], built_in: Sequence[str]
    ) -> tuple[list[Plugin], list[Plugin]]:
        """Those of this name, and all that were looked at."""
        plugins = self.plugins(kinds)
        named = [plugin for plugin in plugins if plugin.name.casefold() == name.casefold()]
        if named or name.casefold() in built_in or not self._places:
            return named, plugins
        imports = (*self.imports, *nearest_project(*self._places).imports)
        return Registry(imports, self.models)._named(name, kinds, built_in)


def _installed() -> list[Plugin]:
    return [
        Plugin(kind, point.name, f"{point.module}.{point.attr}", point.load)
        for kind in get_args(ModelKind)
        for point in entry_points(kind)
    ]


def entry_points(kind: str) -> "EntryPoints":
    """What installed packages offer in the group `ravenspec.KINDs`."""
    points: EntryPoints = _entry_points(tuple(sys.path)).select(group=f"ravenspec.{kind}s")
    return points


@lru_cache(maxsize=1)  # Every run of a sweep asks again.
def _entry_points(path: tuple[str, ...]) -> Any:
    from importlib import metadata

    return metadata.entry_points()


def _marked(values: Iterable[Any]) -> Iterator[Plugin]:
    for value in values:
        # Not getattr: a subclass does not inherit its parent's name.
        if callable(value) and (mark := getattr(value, "__dict__", {}).get(_MARK)):
            origin = f"{value.__module__}.{value.__qualname__}"
            yield Plugin(mark[0], mark[1], origin, _constant(value))


def _constant(factory: Factory) -> Callable[[], Factory]:
    return lambda: factory


def _file_or_module(written: str) -> Path | str:
    return Path(written).absolute() if written.lower().endswith(".py") else written


def _import(module: Path | str) -> ModuleType:
    if isinstance(module, Path):
        return _import_file(module)
    with users_code(f"importing `{module}`"):
        try:
            return import_module(module)
        except ModuleNotFoundError as error:
            if not f"{module}.".startswith(f"{error.name}."):
                raise
            raise codes.MODEL_FAILED.error(
                f"no module `{module}` is installed", fix="to import a file, give its name with .py"
            ) from error


def _import_file(path: Path) -> ModuleType:
    """Runs the file once for each content, so that a worker never keeps an older version."""
    source = read_bytes(path, MAX_MODULE_BYTES)
    name = f"{path.stem}_{digest(bytes(path), source)[:12]}"
    if name not in sys.modules:
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = str(path)
        # As with a script, the files beside it can be imported.
        if str(path.parent) not in sys.path:
            sys.path.append(str(path.parent))
        try:
            with users_code(f"importing {path.name}"):
                exec(compile(source, path, "exec"), vars(module))
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
