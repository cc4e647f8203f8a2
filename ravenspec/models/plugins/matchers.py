"""Users' matchers, with the mappings that they return checked before use."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.terms import format_term
from ravenspec.analogy.logic.vocabulary import Vocabulary
from ravenspec.models.plugins.guard import UsersModel
from ravenspec.models.plugins.protocols import Analogy


class CheckedMatcher(UsersModel):
    def match(self, base: Case, target: Case, vocabulary: Vocabulary) -> list[Analogy]:
        """Best first. The matcher sees the facts for analogy, and not the names of their files."""
        cases = (
            Case(
                tuple(vocabulary.statements(case.facts)),
                vocabulary=vocabulary,
                probabilities=case.probabilities,
            )
            for case in (base, target)
        )
        proposed = self.listed("match", *cases, vocabulary)
        checked = (self._checked(each, base, target) for each in proposed)
        return sorted(checked, key=lambda analogy: -analogy.score)

    def _checked(self, analogy: Any, base: Case, target: Case) -> Analogy:
        if not isinstance(analogy, Analogy) or not isinstance(analogy.entities, Mapping):
            raise self.fault("returned something other than Analogy(score, {base: target})")
        with self.running():
            score, inferences = float(analogy.score), tuple(analogy.inferences)
        if not math.isfinite(score):
            raise self.fault(f"returned the score {score}")
        if not all(map(_is_term, [*analogy.entities, *analogy.entities.values(), *inferences])):
            raise self.fault("returned a term that is not text or a tuple of terms")
        for side, case, terms in (
            ("base", base, analogy.entities),
            ("target", target, analogy.entities.values()),
        ):
            if strangers := {*map(format_term, terms)} - {*map(format_term, case.entities)}:
                raise self.fault(f"mapped `{min(strangers)}`, which is no entity of the {side}")
        return replace(analogy, score=score, entities=dict(analogy.entities), inferences=inferences)


def _is_term(term: Any) -> bool:
    return isinstance(term, str) or (isinstance(term, tuple) and all(map(_is_term, term)))
