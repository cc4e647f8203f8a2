"""Match filters: required and excluded correspondences, and same-category constraints."""

from collections import defaultdict

from ravenspec.analogy.logic.hierarchy import inverted, reach
from ravenspec.analogy.logic.terms import format_term, name_key
from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.sme.description import Description
from ravenspec.analogy.sme.nodes import Item
from ravenspec.findings import Finding, did_you_mean
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import logic as codes


class MatchFilters:
    def __init__(self, base: Description, target: Description, parameters: MatchParameters) -> None:
        self.warnings: list[Finding] = []
        self.active = bool(base.filtered or parameters.same_category)
        self.required: list[tuple[Item, Item]] = []
        self._imposed: dict[Item, Item] | None = None
        if self.active:
            self._prepare(base, target, parameters)

    def impose(self, entities: dict[Item, Item]) -> None:
        """These entities correspond, and no others do."""
        self.active, self.required, self._imposed = True, list(entities.items()), entities

    def _prepare(self, base: Description, target: Description, parameters: MatchParameters) -> None:
        pairs = list(zip(base.filtered, target.filtered, strict=True))
        self.required = list(dict.fromkeys(pairs[: len(parameters.required)]))
        self._excluded = set(pairs[len(parameters.required) :])
        # Items pair only with items that bear the same labels.
        self._labels: dict[Item, set[str | int]] = defaultdict(set)
        for number, pair in enumerate(self.required):
            for item in pair:
                self._labels[item].add(number)
        for category in parameters.same_category:
            self._label_members(category, base, target)
        for pair in self.required:
            self._check_required(*pair)

    def allow(self, base: Item, target: Item) -> bool:
        if self._imposed is not None:
            return base.kind != "entity" or self._imposed.get(base) is target
        same_labels = self._labels.get(base) == self._labels.get(target)
        return same_labels and (base, target) not in self._excluded

    def _label_members(self, category: str, base: Description, target: Description) -> None:
        key = name_key(category)
        facts = (*base.facts.values(), *target.facts.values())
        attributes = [item for item in facts if len(item.arguments) == 1]
        kinds = reach(inverted(base.vocabulary.parents), [key])
        members = [item.arguments[0] for item in attributes if item.key in kinds]
        for member in members:
            self._labels[member].add(key)
        if not members:
            fix = did_you_mean(category, {item.key for item in attributes})
            message = f"nothing in either case is a `{category}`"
            self.warnings.append(codes.EMPTY_CATEGORY.finding(message, fix=fix))

    def _check_required(self, base: Item, target: Item) -> None:
        pair = f"`{format_term(base.term)}` and `{format_term(target.term)}`"
        if not base.kind == target.kind == "entity":
            message = f"only entities can be required to correspond, not {pair}"
            raise file_codes.INVALID_VALUE.error(
                message, fix="require the pairs of their arguments"
            )
        if not self.allow(base, target):
            message = f"{pair} are required to correspond, but another filter keeps them apart"
            raise file_codes.INVALID_VALUE.error(message)
