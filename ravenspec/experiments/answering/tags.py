"""Choosing items, and sorting them into groups, by their tags."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from ravenspec.files.tables import plain_heading
from ravenspec.findings import Finding, RavenspecError, did_you_mean
from ravenspec.findings.codes import specs as codes

Tags = Mapping[str, str]
TagValue = tuple[str, str | int]
"""A tag and one of its values."""

SPLIT = "split"
UNTAGGED = "(none)"
_NAMED = 10

_plain = lru_cache(maxsize=1024)(plain_heading)


def values_of(tags: Tags, tag: str) -> list[str]:
    """A tag lists several values with `|` between them. Names are read as headings are."""
    text = next((text for name, text in tags.items() if _plain(name) == _plain(tag)), "")
    return list(dict.fromkeys(filter(None, map(str.strip, text.split("|"))))) or [UNTAGGED]


def groups(tagged: Sequence[Tags], by: Iterable[str]) -> dict[TagValue, list[int]]:
    """The indices of the items in each group. An item is in one for each value that it has."""
    found: dict[TagValue, list[int]] = {}
    for tag in {_plain(tag): tag for tag in by}.values():
        members: dict[str, tuple[str, dict[int, None]]] = {}
        for index, tags in enumerate(tagged):
            for value in values_of(tags, tag):
                members.setdefault(value.casefold(), (value, {}))[1][index] = None
        if list(members) == [UNTAGGED]:
            raise _unknown_tag(tag, {name for tags in tagged for name in tags})
        for value, indices in sorted(members.values(), key=lambda pair: _rank(pair[0])):
            found[tag, _as_key(value)] = list(indices)
    return found


def _as_key(value: str) -> str | int:
    """A whole number, so that a claim can say `value: 2` and a plot can put 10 after 9."""
    return int(value) if re.fullmatch(r"0|[1-9][0-9]{0,14}", value) else value


def _rank(value: str) -> tuple[bool, bool, str | int]:
    key = _as_key(value.casefold())
    return value == UNTAGGED, isinstance(key, str), key


def _unknown_tag(tag: str, known: Iterable[str]) -> RavenspecError:
    return codes.UNKNOWN_TAG.error(f"no item has the tag `{tag}`", fix=_among(tag, known, "tags"))


def _among(word: str, known: Iterable[str], what: str) -> str:
    names = sorted(known)
    more = ", ..." if names[_NAMED:] else ""
    listed = (
        f"the {what} are {', '.join(names[:_NAMED])}{more}" if names else f"there are no {what}"
    )
    return did_you_mean(word, names[:1000]) or listed


@dataclass(slots=True)
class TagSelection:
    """Lets through the items that have, for each tag named, one of the values named."""

    wanted: Mapping[str, Sequence[str]]
    _names: set[str] = field(default_factory=set)
    _values: dict[str, set[str]] = field(default_factory=dict)
    _splits: set[str] = field(default_factory=set)
    _admitted: bool = False

    def admits(self, tags: Tags) -> bool:
        self._names.update(tags)
        admitted = True
        for tag, wanted in self.wanted.items():
            values = {value.casefold() for value in values_of(tags, tag)}
            self._values.setdefault(tag, set()).update(values)
            admitted &= any(value.casefold() in values for value in wanted)
        if admitted:
            self._admitted = True
            self._splits.update(value.casefold() for value in values_of(tags, SPLIT))
        return admitted

    def require_met(self) -> None:
        """Once all items are seen: a slip in a tag or a value must not just leave items out."""
        for tag, values in self._values.items():
            if values == {UNTAGGED}:
                raise _unknown_tag(tag, self._names)
            for value in self.wanted[tag]:
                if value.casefold() not in values:
                    message = f"no item has the `{tag}` `{value}`"
                    raise codes.UNKNOWN_TAG.error(message, fix=_among(value, values, "values"))
        if self._values and not self._admitted:
            raise codes.NOTHING_TO_CHECK.error("no item has all of the tags that are selected")

    def pooling(self, fix: str) -> Iterator[Finding]:
        """A warning where items of several splits were let through, and no split was named."""
        splits = sorted(self._splits - {UNTAGGED})
        if splits[1:] and SPLIT not in map(_plain, self.wanted):
            message = f"the totals pool the splits {', '.join(splits[:_NAMED])}"
            yield codes.SPLITS_POOLED.finding(message, fix=fix)
