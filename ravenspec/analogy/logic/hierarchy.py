"""Walks over links such as `genls` and `genlMt`, which may run deep or in circles."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache
from math import inf

Links = Mapping[str, Collection[str]]


def reach(links: Links, starts: Iterable[str], most: float = inf) -> dict[str, int]:
    """The starts and all that at most `most` links lead to, each with its distance."""
    distances = dict.fromkeys(starts, 0)
    queue = list(distances)
    for here in queue:
        if distances[here] >= most:
            break
        for there in links.get(here, ()):
            if there not in distances:
                distances[there] = distances[here] + 1
                queue.append(there)
    return distances


def inverted(links: Links) -> Links:
    backwards = defaultdict(list)
    for here, ends in links.items():
        for there in ends:
            backwards[there].append(here)
    return dict(backwards)


def landmarks_above(links: Links, is_landmark: Callable[[str], bool]) -> Callable[[str], set[str]]:
    """A look-up of the landmarks that a name is or leads to.

    The stretches between landmarks are cut out first, so that no look-up walks them again.
    """
    short: dict[str, set[str]] = {}
    seen: set[str] = set()
    stack = [(name, False) for name in links]
    while stack:
        name, is_ready = stack.pop()
        if is_ready:
            ends: set[str] = set()
            for end in links.get(name, ()):
                is_passed = end in short and len(short[end]) < 2 and not is_landmark(end)
                ends.update(short[end] if is_passed else [end])
            short[name] = ends
        elif name not in seen:
            seen.add(name)
            stack += [(name, True), *((end, False) for end in links.get(name, ()))]
    return lru_cache(lambda name: set(filter(is_landmark, reach(short, [name]))))
