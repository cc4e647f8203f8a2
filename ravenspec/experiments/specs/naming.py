"""Which files are specs, and which claims and recording belong to each."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ravenspec.experiments.specs.sniffing import ENDINGS, head_of, kind_mentioned
from ravenspec.files.documents import declared_kind, read_source
from ravenspec.files.folders import files_in, files_under
from ravenspec.files.source import plain_key
from ravenspec.findings import Finding, RavenspecError
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import specs as codes

_NAMED = re.compile(r"(.+)\.(?:(spec|claims)\.(?:ya?ml|json)|(recording)\.json)", re.IGNORECASE)
_OWN_KEYS = ("task", "claims", "ravenspec")
_OWN_KEY = re.compile(rf"^\W{{0,5}}({'|'.join(_OWN_KEYS)})\W?:", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True, slots=True)
class SpecFiles:
    """The files that share one NAME in one folder."""

    stem: Path
    spec: Path | None = None
    claims: Path | None = None
    recording: Path | None = None
    misnamed: tuple[tuple[Path, str], ...] = ()
    """Files that would be passed over, and why."""

    @property
    def path(self) -> Path:
        return self.spec or self.claims or self.recording or self.misnamed[0][0]

    @property
    def recording_path(self) -> Path:
        return self.recording or Path(f"{self.stem}.recording.json")

    def is_foreign(self) -> bool:
        """Whether it is a lone file of another tool's, such as OpenAPI's api.spec.yaml."""
        if len([*filter(None, (self.spec, self.claims, self.recording))]) > 1:
            return False
        if self.misnamed or kind_mentioned(self.path):
            return False
        try:
            data = read_source(self.path).data
        except RavenspecError:
            # A file that is empty, or cannot be read, may be what is left of one of ours.
            text = head_of(self.path)
            return bool(re.search(r"^[^#\n]*:", text, re.MULTILINE)) and not _OWN_KEY.search(text)
        keys = {plain_key(key) for key in data} if isinstance(data, dict) else set()
        return bool(keys) and keys.isdisjoint(_OWN_KEYS)

    def orphans(self) -> list[Finding]:
        message = f"there is no {self.stem.name}.spec.yaml beside it"
        left = filter(None, () if self.spec else (self.claims, self.recording))
        return [codes.ORPHANED_EXPECTATION.finding(message, path) for path in left]

    def require_good_names(self) -> None:
        if self.misnamed:
            raise RavenspecError(
                *(codes.MISNAMED_SPEC.finding(why, at) for at, why in self.misnamed)
            )


def spec_name(path: Path) -> str:
    named = _NAMED.fullmatch(path.name)
    return named[1] if named else path.stem


def files_of(path: Path) -> SpecFiles | None:
    """The group that a file belongs to; None where it has nothing to do with specs."""
    if not _NAMED.fullmatch(path.name):
        return _misnamed(path)
    name = spec_name(path)
    beside = (each for each in files_in(path.parent) if each.name.startswith(name))
    return _group(
        [each for each in beside if _NAMED.fullmatch(each.name) and spec_name(each) == name]
        or [path]
    )


def find_specs(root: Path) -> Iterator[SpecFiles]:
    """Every group at or under `root`, in a stable order."""
    if not os.path.exists(root):  # noqa: PTH110 (Path.exists raises on a name too long)
        raise file_codes.UNREADABLE_FILE.error("it does not exist", root)
    if root.is_dir():
        found = list(files_under(root))
        yield from _strays(found)
        yield from _groups(found)
    elif group := files_of(root):
        yield group
        # Claims under a wrong name would go untested, and the spec pass without them.
        name = group.stem.name.casefold()
        beside = [each for each in files_in(root.parent) if each.name.casefold().startswith(name)]
        yield from _strays(beside)
        for other in _groups(beside):
            if other.stem.name.casefold() == name and not other.spec and other != group:
                yield other
    else:
        read_source(root)  # A file that was named is never passed over for being broken.


def _groups(entries: Iterable[Path]) -> Iterator[SpecFiles]:
    groups: dict[tuple[Path, str], list[Path]] = {}
    for entry in entries:
        if _NAMED.fullmatch(entry.name):
            groups.setdefault((entry.parent, spec_name(entry)), []).append(entry)
    return map(_group, groups.values())


def _strays(entries: Iterable[Path]) -> Iterator[SpecFiles]:
    return filter(None, (_misnamed(each) for each in entries if not _NAMED.fullmatch(each.name)))


def _group(paths: list[Path]) -> SpecFiles:
    roles: dict[str, Path] = {}
    rivals = []
    for path in paths:
        role = path.name.split(".")[-2].lower()
        if role in roles:
            rivals.append((path, f"it has the same name as {roles[role].name}"))
        roles.setdefault(role, path)
    stem = paths[0].parent / spec_name(paths[0])
    spec, claims, recording = map(roles.get, ("spec", "claims", "recording"))
    return SpecFiles(stem, spec, claims, recording, tuple(rivals))


def _misnamed(path: Path) -> SpecFiles | None:
    if not (kind := kind_mentioned(path)):
        return None
    try:
        kind = declared_kind(read_source(path))
    except RavenspecError:
        # A broken spec is still a spec, but notes that quote one are not.
        if [suffix.lower() for suffix in path.suffixes] == [".txt"]:
            return None
    if kind not in ENDINGS:
        return None
    why = f"it is `{kind}/1`, so it must be named {path.name.split('.')[0]}.{ENDINGS[kind]}"
    return SpecFiles(path, misnamed=((path, why),))
