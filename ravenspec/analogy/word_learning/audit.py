"""What is wrong in a stimulus set, whatever the model's settings."""

from collections.abc import Iterator
from dataclasses import replace
from math import isclose

from ravenspec.analogy.sme import match
from ravenspec.analogy.word_learning.cards import Card, StimulusSet
from ravenspec.analogy.word_learning.loading import load_stimulus_set
from ravenspec.files.documents import read_source
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes import scenes as codes
from ravenspec.logic.cases import Case
from ravenspec.logic.terms import Expression, is_documentation, is_entity, name_key, split, subterms


def audit_stimulus_set(path: StrPath) -> list[Finding]:
    try:
        return list(set_findings(load_stimulus_set(path), path))
    except RavenspecError as error:
        return list(error.findings)


def set_findings(stimuli: StimulusSet, path: StrPath) -> Iterator[Finding]:
    """For the set that was read from `path`."""
    yield from slips(stimuli)
    if reason := why_tied(stimuli):
        message = f"the forced choice for `{stimuli.word}` can only tie: {reason}"
        yield read_source(path).finding(codes.CERTAIN_TIE, message, ["object_match"], on_key=True)


def slips(stimuli: StimulusSet) -> list[Finding]:
    """What was read past in the cards' facts."""
    return list(dict.fromkeys(slip for card in stimuli.cards for slip in card.case.warnings))


def kindless_cards(stimuli: StimulusSet) -> list[Finding]:
    """The cards that `with_attributes` leaves as they are."""
    return [
        codes.NO_KINDS.finding(f"nothing in `{card.case.name}` has a kind to take `attributes`")
        for card in stimuli.cards
        if not card.kinds
    ]


def why_tied(stimuli: StimulusSet) -> str | None:
    """Why nothing that is learnt from the standards can tell the two choices apart, if so."""
    known = {key for card in stimuli.standards for fact in card.case.facts for key in _keys(fact)}
    choices = stimuli.relational_match, stimuli.object_match
    first, second = (_alignable(card, known) for card in choices)
    if not first.facts and not second.facts:
        return "neither choice has a predicate or an attribute in common with a standard"
    if _predicates(first) != _predicates(second):
        return None
    # What cannot align still counts in a choice's self-score, which divides its score.
    whole = match(choices[0].case, choices[1].case)
    equally_rich = isclose(whole.base_self_score, whole.target_self_score)
    if not equally_rich or len(choices[0].kinds) != len(choices[1].kinds):
        return None
    is_same = any(
        isclose(match(first, second, exact=exact).normalised_score, 1) for exact in (False, True)
    )
    return "the choices differ only in what no standard has" if is_same else None


def _keys(fact: Expression) -> list[str]:
    parts = () if is_documentation(fact) else subterms(fact)
    return [name_key(split(p)[0]) for p in parts if isinstance(p, tuple) and not is_entity(p)]


def _predicates(case: Case) -> list[str]:
    return sorted(key for fact in case.facts for key in _keys(fact))


def _alignable(card: Card, known: set[str]) -> Case:
    facts = (fact for fact in card.case.facts if not known.isdisjoint(_keys(fact)))
    return replace(card.case, facts=tuple(facts))
