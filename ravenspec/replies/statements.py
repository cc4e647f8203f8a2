"""What a reply does with each mention, and the answer on which its statements agree."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from ravenspec.replies import phrases
from ravenspec.replies.cleaning import CLOSE
from ravenspec.replies.mentions import Mention, mentions
from ravenspec.replies.questions import (
    CONFLICTING,
    CUT_OFF,
    HEDGED,
    NO_ANSWER,
    RETRACTED,
    Question,
    Reading,
)

_REACH = 240
"""How many characters of a sentence count, on each side of a mention."""
_SENTENCE_END = re.compile(r"(?<!\be\.g)[.!?](?=\s|$)|\n")
# A line that ends so introduces the next one.
_RUNS_ON = re.compile(r"(:|\bis|\bbe|^(?:\w+ ){0,2}answer)\n(?=.*\Z)", re.I | re.M)
_HEADS = re.compile(rf"[.:,!]|\s?[-(]|$| (?:because|since)\b|{CLOSE}")


class Force(IntEnum):
    """From `LISTED` on, a mention states the answer, and ever more plainly."""

    NONE = 0
    REJECTED = 1
    HEDGED = 2
    LISTED = 3
    IMPLIED = 4
    STATED = 5
    FINAL = 6


@dataclass(frozen=True, slots=True)
class _Use:
    mention: Mention
    force: Force


def stated_answer(text: str, question: Question, *, cut_off: bool) -> Reading:
    """`text` has no markup."""
    uses = list(_uses(text, mentions(text, question), question))
    marked = max((use.force for use in uses if use.mention.is_marked), default=Force.NONE)
    if marked > Force.LISTED and question.options:
        # A bare number may just count, unless it is stated where a letter is only implied.
        uses = [use for use in uses if use.mention.is_marked or use.force > marked == Force.IMPLIED]
    stated = [use for use in uses if use.force > Force.LISTED]
    stated = stated or [use for use in uses if use.force == Force.LISTED]
    if not stated:
        is_hedged = any(use.force == Force.HEDGED for use in uses)
        return Reading(reason=CUT_OFF if cut_off else HEDGED if is_hedged else NO_ANSWER)
    last = stated[-1].mention
    agreeing = [use for use in stated if use.mention.meaning == last.meaning]
    if cut_off and not any(_is_whole(use, text) for use in agreeing):
        return Reading(reason=CUT_OFF)
    rivals = [use for use in stated if use.mention.meaning != last.meaning]
    if rivals and not _is_superseded(rivals, agreeing, uses, text):
        return Reading(reason=CONFLICTING)
    doubt = _doubt(last, [use for use in uses if use.mention.start > last.start], text)
    return Reading(reason=doubt) if doubt else last.reading


def is_asserted(text: str, start: int) -> bool:
    """Whether what starts here is free of any denial, condition or hedge before it."""
    lead, _ = _sentence(text, Mention(start, start, Reading(), True))
    return _by_wording(lead, "", Question(0)) not in (Force.NONE, Force.REJECTED, Force.HEDGED)


def _is_whole(use: _Use, text: str) -> bool:
    """Of a reply that was cut off, only an answer given first, or called final, can be trusted."""
    is_first = use.force >= Force.STATED and not _SENTENCE_END.search(text, 0, use.mention.start)
    is_ended = use.mention.end < len(text) or not use.mention.start
    return is_ended and (is_first or use.force == Force.FINAL)


def _is_superseded(
    rivals: Sequence[_Use], agreeing: Sequence[_Use], uses: Sequence[_Use], text: str
) -> bool:
    """Whether the last answer is plainly final: said more plainly, or as a correction."""
    since = rivals[-1].mention.end
    later = [use for use in agreeing if use.mention.start >= since]
    plainest = max(use.force for use in later)
    rejected = {
        use.mention.meaning
        for use in uses
        if use.force == Force.REJECTED and use.mention.start >= since
    }
    return bool(phrases.CORRECTION.search(text, since, later[-1].mention.start)) or all(
        use.mention.meaning in rejected
        or (use.force < plainest and (plainest == Force.FINAL or use.force == Force.IMPLIED))
        for use in rivals
    )


def _doubt(last: Mention, later: Sequence[_Use], text: str) -> str | None:
    """What speaks against an answer after it was last stated."""
    corrected = phrases.CORRECTION.search(text, last.end)
    for use in later:
        if use.mention.meaning == last.meaning:
            if use.force == Force.REJECTED:
                return RETRACTED
        elif use.force == Force.HEDGED:
            return HEDGED
        elif corrected and corrected.start() < use.mention.start and use.force != Force.REJECTED:
            return RETRACTED
    *_, retracted = None, *phrases.RETRACTION.finditer(text, last.end)
    is_open = retracted and not phrases.CONFIRMATION.search(text, retracted.end())
    return RETRACTED if is_open else None


def _uses(text: str, found: Sequence[Mention], question: Question) -> Iterator[_Use]:
    sentences = [_sentence(text, each) for each in found]
    headings = [
        each
        for each, (lead, tail) in zip(found, sentences, strict=True)
        if (not lead or text[each.start - 1] == "\n") and _is_heading(text, each, tail)
    ]
    placed = _by_place(text, headings)
    listing = {each.start for each in headings if each.start not in placed}
    is_listed = False
    for index, (each, (lead, tail)) in enumerate(zip(found, sentences, strict=True)):
        force = _by_wording(lead, tail, question)
        if force is None:
            force = placed.get(each.start, Force.NONE)
            if not question.oddity and phrases.MISFIT_AFTER.match(text, each.end):
                force = Force.REJECTED
        elif lead and each.start in listing and _starts_list(each, headings):
            force = Force.NONE
        elif force >= Force.IMPLIED and not _is_complete(text, each, tail, question):
            force = Force.NONE if force == Force.IMPLIED else Force.HEDGED
        is_passing = not each.is_marked and (
            _SENTENCE_END.search(text[each.end : each.end + _REACH][:-1])
            or (each.is_label and re.search(r"\d", lead))
        )
        if force in (Force.IMPLIED, Force.HEDGED) and (not each.meaning or is_passing):
            force = Force.NONE
        following = found[index + 1] if index + 1 < len(found) else None
        starts_list = following is not None and _are_alternatives(text, each, following)
        if force >= Force.LISTED and (starts_list or is_listed):
            is_subject = force == Force.IMPLIED and tail.startswith(" and ")
            force = Force.NONE if is_subject else Force.HEDGED
        is_listed = starts_list
        yield _Use(each, force)
        if force >= Force.LISTED and following and _glosses(text, each, following):
            yield _Use(following, force)


def _is_complete(text: str, mention: Mention, tail: str, question: Question) -> bool:
    """Whether the words after a label leave it the whole of what is stated."""
    if not mention.is_label or text[mention.end - 1] == ")":
        return True
    if tail.startswith(" with "):
        # "Option H with a dot" says what H shows; "H with a dot" may be another figure.
        return mention.end - mention.start > 2
    return bool(phrases.COMPLETES.match(tail) or _asserted("", tail, question))


def _sentence(text: str, mention: Mention) -> tuple[str, str]:
    """Its lead and its tail."""
    before = _RUNS_ON.sub(r"\1 ", text[max(0, mention.start - _REACH) : mention.start])
    after = text[mention.end : mention.end + _REACH]
    end = _SENTENCE_END.search(after)
    return _SENTENCE_END.split(before)[-1].lstrip(), after[: end.end()].rstrip() if end else after


def _by_wording(lead: str, tail: str, question: Question) -> Force | None:
    """None where the words round a mention say nothing of it."""
    scope = phrases.NEW_CLAUSE.split(lead)[-1]
    clause = re.split(r", (?=[\w']+ \w|it's)|\b(?:and|because|since)\b|: (?=\w+ \w)| - ", scope)[-1]
    force = _asserted(lead, tail, question)
    tail = tail.removeprefix(CLOSE)
    if phrases.REJECTED.search(lead) or phrases.REJECTED_AFTER.match(tail):
        return Force.NONE if phrases.CONDITION.search(lead) else Force.REJECTED
    if phrases.DENIED.search(scope):
        return Force.REJECTED if force else Force.NONE
    if phrases.REPORTED.search(scope) or phrases.CONDITION.search(scope):
        return Force.NONE
    if (force or not lead) and phrases.QUALIFIED_AFTER.match(tail):
        return Force.HEDGED
    if (that := phrases.EMBEDDED.search(clause)) and not phrases.AFFIRMING.fullmatch(that[1]):
        return Force.NONE
    if phrases.UNSURE.search(clause) or phrases.UNSURE_AFTER.match(tail) or tail.endswith("?"):
        is_dismissed = phrases.DISMISSED.search(tail) or phrases.NEGATED.search(clause + tail)
        return Force.NONE if is_dismissed and not force else Force.HEDGED
    is_described = (
        phrases.ODD_BEFORE.search(lead) if question.oddity else "the only" in clause.lower()
    )
    if phrases.NEGATED.search(clause) and not is_described:
        return Force.NONE
    return force


def _asserted(lead: str, tail: str, question: Question) -> Force | None:
    if box := phrases.BOXED.search(lead):
        words, after = lead[: box.start()].rstrip(), tail.removeprefix(CLOSE)
        force = _asserted(words, after, question)
        if force or (not words and (after == tail or phrases.ENDS_CLAUSE.match(after))):
            return Force.FINAL
        return Force.LISTED if phrases.ENDS_CLAUSE.match(after) else Force.NONE
    if phrases.FINAL.search(lead):
        return Force.FINAL
    if phrases.STATED.search(lead) or phrases.STATED_AFTER.match(tail):
        return Force.STATED
    is_about = phrases.VERB.match(tail)
    is_implied = (
        (phrases.IMPLIED.search(lead) and not is_about)
        or (phrases.CONCLUDING.search(lead) and phrases.ENDS_CLAUSE.match(tail))
        or (question.oddity and (phrases.ODD_BEFORE.search(lead) or phrases.ODD_AFTER.match(tail)))
        or (not question.oddity and phrases.IMPLIED_AFTER.match(tail))
    )
    return Force.IMPLIED if is_implied and not phrases.DISMISSED.search(tail) else None


def _is_heading(text: str, mention: Mention, tail: str) -> bool:
    """Whether it stands apart from the words after it, as in `C) a kite`."""
    if tail == ":" and mention.end + 1 == len(text):
        return False
    is_subject = text[mention.start] == "(" and phrases.VERB.match(tail)
    return (text[mention.end - 1] == ")" and not is_subject) or bool(_HEADS.match(tail))


def _by_place(text: str, headings: Sequence[Mention]) -> dict[int, Force]:
    """Mentions that state the answer by standing first, last or alone, by where they start."""
    alone = [each for each in headings if re.match(r"[.!]?(\n|$)", text[each.end : each.end + 2])]
    is_one = len({each.meaning for each in headings}) == 1
    ended = [each for each in headings if re.match(r"[^\n]+\.\n", text[each.end :][:_REACH])]
    placed = {each.start: Force.STATED for each in alone if each.end + 1 >= len(text)}
    for each in headings:
        is_line = text[each.start - 1 : each.start] in ("", "\n")
        if each.start in placed:
            # The next entry of a list, or the next sentence, may have been cut off here.
            others = [other for other in headings if other.meaning != each.meaning]
            is_next = others and others[-1].reading.option == (each.reading.option or 0) - 1
            is_article = not is_line and text[each.start :] in ("A", "I")
            is_bare = is_line and each.start + 1 == len(text) and is_next and others[-1] in ended
            if is_next and not is_bare:
                placed[each.start] = Force.HEDGED
            elif is_article:
                del placed[each.start]
        elif not each.start:
            if not _starts_list(each, headings) and (each in alone or _opens(text, each, headings)):
                placed[each.start] = Force.STATED
        elif is_one and is_line and (each in alone or (each.is_marked and each.meaning != 1)):
            placed[each.start] = Force.LISTED
    return placed


def _starts_list(mention: Mention, headings: Sequence[Mention]) -> bool:
    following = next((each for each in headings if each.start > mention.start), None)
    return (
        following is not None
        and mention.is_label
        and (mention.meaning, following.meaning) == (1, 2)
        and mention.is_marked == following.is_marked
    )


def _opens(text: str, first: Mention, headings: Sequence[Mention]) -> bool:
    """Whether a reply's first words are its answer, and not a first step or a first of several."""
    is_step = not first.is_marked and re.match(r"1[.):] [A-Z]", text)
    next_line = text.find("\n") + 1
    return not is_step and not any(
        each.start == next_line and each.meaning != first.meaning for each in headings
    )


def _are_alternatives(text: str, one: Mention, other: Mention) -> bool:
    between = phrases.ALTERNATIVE.fullmatch(text[one.end : other.start][:_REACH])
    if not between or one.meaning == other.meaning:
        return False
    is_alike = one.is_label == other.is_label and (one.is_marked == other.is_marked)
    is_subject = "," in between[0] and phrases.VERB.match(text, other.end)
    return bool(between["or"]) or (is_alike and not is_subject)


def _glosses(text: str, label: Mention, other: Mention) -> bool:
    """As in `B) [2 8 7]`, where the label and the text must be of one option."""
    is_next = re.fullmatch(r"[ .:,(=-]*", text[label.end : other.start][:_REACH])
    is_subject = phrases.VERB.match(text, other.end)
    return bool(is_next) and label.is_label != other.is_label and not is_subject
