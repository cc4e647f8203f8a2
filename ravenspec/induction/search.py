"""Finding the hypotheses that hold most of the posterior, within a count of programs.

Partitions are ranked at a glance. The best are weighed with the catalogue's rules, and for the
best of those, programs are composed for whatever is still unexplained.
"""

import math
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

import numpy as np

from ravenspec.induction.components import CopyGroup, Split
from ravenspec.induction.composed import Equations, type_of
from ravenspec.induction.fits import Fit
from ravenspec.induction.links import LinkedTable, links_for
from ravenspec.induction.named import RuleFitter
from ravenspec.induction.parts import ASSIGNMENT, Cells, Part
from ravenspec.induction.priors import KINDS, ROLES, form_of
from ravenspec.induction.programs import SEQUENCE
from ravenspec.induction.tables import Subject
from ravenspec.induction.weights import Floats, Weighed, WeightColumns
from ravenspec.rules.catalogue_document import LINE
from ravenspec.rules.rule import Rule
from ravenspec.rules.sequences import AXES, Path

# A hypothesis this many nats behind another cannot matter.
_NEGLIGIBLE = 6.0
# With these log odds, a rule that an option keeps ends the search for its attribute.
_SETTLED = 2.0
# With these, other readings of the attribute are not tried either.
_BEYOND_DOUBT = 4.0
# The most of a partition's length at a glance that further rules are expected to save.
_HOPE = 0.5
_SPLITS_PURSUED = 3


@dataclass(frozen=True)
class Effort:
    """The bounds of the search. They are counts, so that no result depends on the machine."""

    partitions: int = 8
    """How many ways of parting the figures are weighed."""
    depth: int = 3
    """How many times over the figures may be parted; at 0 they are taken as they were written."""
    programs: int = 8_000
    """After this many no further partition is begun, and after twice as many the search ends."""
    terms: int = 1500
    """The most that are enumerated for one attribute along the likeliest path."""
    longest: float = 9.5
    """The description length, in nats, past which no program is composed."""
    every_path: bool = False
    """Whether the catalogue's rules are tried along unusual paths even where a usual one serves."""


class Partition(NamedTuple):
    parts: tuple[Part, ...]
    cost: float
    choices: tuple[str, ...] = ()
    """The names of the costs that its splits pay."""

    def refined(self, each: Sequence["Partition"]) -> "Partition":
        """With its parts parted so."""
        return Partition(
            sum((own.parts for own in each), ()),
            self.cost + sum(own.cost for own in each),
            sum((own.choices for own in each), self.choices),
        )

    @property
    def glance(self) -> float:
        return self.cost + sum(part.glance for part in self.parts)


class Hypotheses:
    """All those that part the figures in one way."""

    def __init__(self, partition: Partition, parts: Sequence[Weighed]) -> None:
        self.partition, self.cost, self.parts = partition, partition.cost, parts
        self.has_roles = any(each.part.role for each in parts)
        kinds = KINDS[form_of(parts[0].part.cells.grid)] * ROLES**self.has_roles
        self.weights: Floats = sum((p.weights for p in parts), np.log(kinds)[:, None] - self.cost)

    @cached_property
    def length(self) -> float:
        """Of the given cells with the likeliest option, in nats."""
        summed = np.logaddexp.reduce(self.weights)
        chosen = summed[WeightColumns(len(summed) // 3).chosen]
        return -float(chosen.max() if len(chosen) else summed[0])


class Search:
    def __init__(self, cells: Cells, effort: Effort) -> None:
        self.cells, self.effort, self.costs = cells, effort, cells.catalogue.costs
        self.tried = 0
        """How many programs have been held against the cells."""
        self._last = 0
        self._named: dict[Part, Weighed] = {}
        self._unusual: dict[Subject, list[Fit]] = {}
        self._subjects: dict[Part, list[Subject]] = {}
        self._partings: dict[tuple[Part, int], list[Partition]] = {}

    def run(self) -> list[Hypotheses]:
        found: list[Hypotheses] = []
        for partition in self.partitions()[: self.effort.partitions]:
            if not found or _may_rival(partition, min(found, key=lambda each: each.length)):
                found.append(Hypotheses(partition, list(map(self._by_name, partition.parts))))
        found.sort(key=lambda each: each.length)
        self._last = self.tried + self.effort.programs
        for at, each in enumerate(found):
            best = min(found, key=lambda each: each.length)
            is_open = not all(map(_is_settled, best.parts))
            is_near = each.length - is_open * _hope(each) < best.length + _NEGLIGIBLE / 2
            if is_near and self.tried < self._last:
                found[at] = self._with_programs(each)
        return sorted(found, key=lambda each: each.length)

    def partitions(self) -> list[Partition]:
        """The shortest at a glance first. The author's own components cost nothing."""
        if self.cells.readings:
            return [Partition(*each) for each in self.cells.readings]
        whole, named = self.cells.copies.whole, self.cells.copies.named
        if len(named) < 2:
            found = self._parted(named[0] if named else whole, self.effort.depth)
        else:
            written = Partition(tuple(map(self.cells.part, named)), 0)
            found = [written, *self._refined(written, max(0, self.effort.depth - 1))]
            # A rule can also bind components together, as when their copies add up.
            if "split" in self.costs:
                found.append(Partition((self.cells.part(whole),), self.costs["split"], ("split",)))
        if all(each.parts == found[0].parts for each in found):
            return found[:1]
        distinct: dict[frozenset[Part], Partition] = {}
        for each in sorted(found, key=lambda each: each.glance):
            distinct.setdefault(frozenset(each.parts), each)
        ranked = list(distinct.values())
        # The figures as they were written are always weighed.
        plain = min(ranked, key=lambda each: each.cost)
        ranked.remove(plain)
        ranked.insert(min(sum(e.glance < plain.glance for e in ranked), 2), plain)
        return ranked

    def _parted(self, group: CopyGroup, depth: int) -> list[Partition]:
        part = self.cells.part(group)
        if (part, depth) in self._partings:
            return self._partings[part, depth]
        found = [Partition((part,), 0)]
        if depth and (part.varying or part.assignments):
            ways = self.cells.copies.splits(group, self.cells.catalogue.splits)
            splits = list(map(self._partition, ways))
            splits.sort(key=lambda split: split.glance)
            found += splits
            for split in splits[: _SPLITS_PURSUED if depth == self.effort.depth else 1]:
                found += self._refined(split, depth - 1)
        return self._partings.setdefault((part, depth), found)

    def _partition(self, split: Split) -> Partition:
        parts = tuple(map(self.cells.part, split.groups))
        is_even = all(mask.bit_count() == 1 for part in parts for mask in part.context)
        is_even |= all(part.role for part in parts)
        is_even |= len(parts) == 2 and bool(parts[1].group.within)
        choices = ("even-split" if is_even else "split",) * (len(parts) - 1)
        return Partition(parts, split.cost + sum(self.costs.get(c, 1) for c in choices), choices)

    def _refined(self, partition: Partition, depth: int) -> list[Partition]:
        """With each part parted as suits it best, and with one of them parted anyway."""
        ways = (self._parted(part.group, depth) for part in partition.parts)
        ranked = [sorted(each, key=lambda way: way.glance) for each in ways]
        best = [each[0] for each in ranked]
        seconds = (
            [*best[:n], other, *best[n + 1 :]]
            for n, each in enumerate(ranked)
            for other in each[1:3]
        )
        return list(map(partition.refined, (best, *seconds)))

    def _by_name(self, part: Part) -> Weighed:
        if part not in self._named:
            subjects = self._subjects[part] = list(part.basic_subjects)
            fits = [fit for subject in subjects for fit in self._named_fits(subject, part)]
            for attribute in part.other_readings:
                if not part.covers(attribute).isdisjoint(_open(part, fits, _BEYOND_DOUBT)):
                    subjects += filter(None, [subject := part.subject(attribute)])
                    fits += self._named_fits(subject, part) if subject else []
            for subject in part.placewise_subjects() if _open(part, fits) else ():
                subjects.append(subject)
                fits += self._named_fits(subject, part)
            self._named[part] = Weighed(part, fits)
        return self._named[part]

    def _named_fits(
        self, subject: Subject, part: Part, others: Sequence[Part] | None = None, usual: bool = True
    ) -> list[Fit]:
        """With `others`, by the rules that read them; without, by the rest."""
        resolve = partial(part.resolve, others=others or ())
        fitter = RuleFitter(subject, self.cells.grid, resolve, self.cells.catalogue.noise)
        # Whatever holds of mere names was found for the attribute that this only measures anew.
        is_rereading = subject.table.attribute.type != "set" and any(
            each.covers == subject.covers and each.table.pattern == subject.table.pattern
            for each in part.basic_subjects
            if each is not subject
        )
        rules = [
            rule
            for rule in self.cells.catalogue.inferred
            if rule.fixes
            and any(link.count(".") > 1 for link in rule.links) == (others is not None)
            and (not subject.needs or any(link[2:] == subject.needs for link in rule.links))
            and not (is_rereading and "nominal" in rule.entry.types)
            and (subject.places or not rule.entry.placewise)
            and subject.covers.isdisjoint(link[2:] for link in rule.links)
            and fitter.applies(rule)
        ]
        fits, best = list[Fit](), 0.0
        for rule, path, cost in (self._along_axes if usual else self._otherwise)(rules):
            if subject.length - cost < best - _NEGLIGIBLE or not fitter.is_shown(rule, path):
                continue
            for fit in fitter.fits(rule, path, cost + subject.cost):
                # With so few cells that a rule's parameters use them up, none is left to check.
                if fit.checks or (self.cells.grid.given < 4 and not rule.per):
                    fits.append(fit)
                    best = max(best, fit.firmness * fit.is_kept)
        self.tried += fitter.tried
        return fits

    def _along_axes(self, rules: Sequence[Rule]) -> Iterator[tuple[Rule, Path, float]]:
        paths = self.cells.paths
        for rule in rules:
            for axis in (axis for axis in rule.entry.axes if axis in paths):
                yield rule, axis, rule.entry.cost + paths[axis]
        if self.effort.every_path:
            yield from self._otherwise(rules)

    def _otherwise(self, rules: Sequence[Rule]) -> Iterator[tuple[Rule, Path, float]]:
        """Along other paths, or with a setting for each line."""
        paths, grid = self.cells.paths, self.cells.grid
        for rule in (rule for rule in rules if "row" in rule.entry.axes):
            for path, cost in paths.items():
                if path not in AXES:
                    yield rule, path, rule.entry.cost + cost
                lines = grid.lines(path)
                is_repeated = len(lines) > 1 and len(lines[0]) > rule.span == 2
                is_straight = path in ("row", "column", "every-second")
                if is_repeated and is_straight and rule.listed and LINE in self.costs:
                    yield _line_by_line(rule), path, rule.entry.cost + cost + self.costs[LINE]

    def _with_programs(self, named: Hypotheses) -> Hypotheses:
        free = {each.part: _open(each.part, each.fits) for each in named.parts}
        fits = {each.part: self._composed(each, free) for each in named.parts}
        read = [
            part.resolve(link[2:], list(fits))
            for part, some in fits.items()
            for fit in some
            if fit.is_kept and fit.firmness >= _SETTLED and fit.firmness == _best(fit.subject, some)
            for link in fit.rule.links
        ]

        def inputs(part: Part) -> frozenset[str]:
            own = (table for table in read if table and table.group == part.group)
            return frozenset[str]().union(*(part.covers(table.attribute) for table in own))

        if all(len(fits[each.part]) == len(each.fits) for each in named.parts) and not read:
            return named
        return Hypotheses(named.partition, [Weighed(p, fits[p], inputs(p)) for p in fits])

    def _composed(self, weighed: Weighed, free: Mapping[Part, Set[str]]) -> list[Fit]:
        """`free` has, for each part of the partition, the attributes that have no rule yet."""
        part, fits = weighed.part, list(weighed.fits)
        others = [each for each in free if each is not part]
        for subject in self._subjects[part]:
            if subject.covers.isdisjoint(_open(part, fits)):
                continue
            fits += self._named_fits(subject, part, others) if others else []
            if "cell" in self.costs:
                links = [] if subject.places else links_for(subject, part, free)
                fits += self._equations(subject, links, _best(subject, fits))
            is_tried = self.effort.every_path or subject in self._unusual
            if not is_tried and _best(subject, fits) < _SETTLED:
                self._unusual[subject] = self._named_fits(subject, part, usual=False)
            fits += self._unusual.get(subject, [])
        # Where rules fix the figures, they fix the summaries too.
        for each in part.summaries if _is_undecided(part, fits) else ():
            found = self._named_fits(each, part)
            if "cell" in self.costs and type_of(each.table) == SEQUENCE:
                found += self._equations(each, [], _best(each, found))
            # What every option keeps only counts the same figures a second time.
            fits += (f for f in found if len(f.consistent) < len(f.keeps) or not f.keeps[1:])
        return fits

    def _equations(
        self, subject: Subject, links: Sequence[LinkedTable], best: float
    ) -> Iterator[Fit]:
        grid, noise = self.cells.grid, self.cells.catalogue.noise
        # What all the options agree in cannot choose between them.
        share = 1 if len(set(subject.table.options)) != 1 or self.cells.options == 1 else 0.2
        for path, path_cost in sorted(self.cells.paths.items(), key=lambda pair: pair[1]):
            for span in (1, 2, 3) if path == "row" else (2, 3):
                cost = self.costs.get("equation", 0) + path_cost + subject.cost
                cost += self.costs.get("off-row", 0) * (path != "row" and grid.shape[0] > 1)
                # Less is spent on unlikely paths and readings, and once a rule is in hand.
                longest = self.effort.longest - cost - (path_cost + subject.cost) / 2 - 1.5 * best
                if self.tried > self._last + self.effort.programs:
                    return
                if longest < self.costs["cell"] or (subject.needs and span > 1):
                    continue
                search = Equations(subject, links, grid, path, span, self.costs, noise)
                if search.known == len(search.rows) or not search.known:
                    continue
                longest = min(longest, search.ceiling - cost - best + _NEGLIGIBLE)
                terms = self.effort.terms * math.exp(-path_cost - subject.cost) * share
                for fit in search.fits(cost, longest, round(max(terms, self.effort.terms / 10))):
                    # Some attribute or other will match in one cell, which is all that a 2 x 2 has.
                    if len(fit.checks) > 1 or grid.shape == (2, 2) or "link" not in fit.choices:
                        best = max(best, fit.firmness * fit.is_kept)
                        yield fit
                self.tried += search.tried


def _open(part: Part, fits: Sequence[Fit], odds: float = _SETTLED) -> set[str]:
    """The attributes that vary, and have no rule yet that is beyond doubt."""
    settled = {
        name
        for fit in fits
        if fit.is_kept and fit.firmness >= odds and 6 * fit.gain > fit.subject.length
        for name in fit.subject.covers
    }
    unassigned = () if ASSIGNMENT in settled else part.assignments
    return set(part.varying).difference(settled).union(unassigned)


def _is_undecided(part: Part, fits: Sequence[Fit]) -> bool:
    """Whether its firm rules leave options that differ in it; with none, whether much is open."""
    if part.cells.options < 2:
        return len(_open(part, fits, 0)) > 1
    firm = (fit.consistent for fit in fits if fit.is_kept and fit.firmness >= _SETTLED)
    left = set(range(1, part.cells.options + 1)).intersection(*firm)
    masks = (part.masks[len(part.context) + n - 1] for n in left)
    return not part.is_lone and len(set(map(part.cells.copies.picture, masks))) > 1


def _best(subject: Subject, fits: Sequence[Fit]) -> float:
    rivals = (fit for fit in fits if fit.subject.covers == subject.covers and fit.is_kept)
    return max([0, *(fit.firmness for fit in rivals)])


def _may_rival(partition: Partition, best: Hypotheses) -> bool:
    hope = _HOPE / 3 if all(map(_is_settled, best.parts)) else _HOPE
    hope *= sum(part.glance - part.steady_length for part in partition.parts)
    return partition.glance - hope < best.length + _NEGLIGIBLE


def _hope(hypotheses: Hypotheses) -> float:
    """What further rules could be expected to save: a third of what is still open."""
    return sum(
        sum(weighed.part.codes[name]) / 3
        for weighed in hypotheses.parts
        for name in _open(weighed.part, weighed.fits).intersection(weighed.part.varying)
    )


def _is_settled(weighed: Weighed) -> bool:
    return not _open(weighed.part, weighed.fits)


@lru_cache(maxsize=256)
def _line_by_line(rule: Rule) -> Rule:
    return Rule(rule.name, rule.entry.model_copy(update={"per": LINE}))
