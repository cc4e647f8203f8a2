"""Where a reply mentions something that could be an answer: an option, or a cell of text."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from ravenspec.replies.cleaning import CLOSE, OPEN
from ravenspec.replies.questions import AMBIGUOUS, EMPTY, NO_SUCH_OPTION, Question, Reading


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    reading: Reading
    is_marked: bool
    """Whether it is a letter, in brackets or called an option: a bare number may just count."""
    is_label: bool = True

    @property
    def meaning(self) -> int | str | None:
        return self.reading.option or self.reading.cell


_FIRST, _LAST = 100, 400
"""How many count, of the mentions in a reply that goes on and on."""

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_BEFORE, _AFTER = r"(?<![A-Za-zÀ-ž0-9])", r"(?![A-Za-zÀ-ž0-9%°]|['.-][A-Za-z]|[.,:]\d)"
_NOUN = (
    r"(?:answer )?(?:option|choice|candidate|alternative|panel|figure|image|picture|letter|label)s?"
    r"(?: number| no\.| labell?ed| marked)?|number|选项|opción|opção"
)
_LABEL = re.compile(
    rf"{_BEFORE}(?:(?:the )?(?P<ordinal>{'|'.join(_ORDINALS)}) (?:option|choice)\b"
    r"|(?:the )?(?P<nth>[1-9])(?:st|nd|rd|th) (?:option|choice)\b"
    rf"|(?P<noun>(?:the )?(?:{_NOUN})(?![a-z]) ?)?(?P<open>[(\[\"'#]{{1,2}} ?)?"
    rf"(?<![0-9.])(?<![A-Za-z]')(?<!\w-)(?P<label>[a-z]|(?<!-)[0-9]{{1,2}}){_AFTER}"
    r"(?P<close> ?[)\]\"']{1,2})?)",
    re.I,
)
_CONNECTIVE = (
    r"because|since|as|is|was|or|and|but|which|with|if|would|should|must|could|might|may|seems"
    r"|appears|looks|fits|matches|completes|satisfies|follows|belongs|has|does|doesn't|best"
    r"|correctly|here|given|based|due|instead|rather|then|after|though|although|too"
)
# What shows that `A`, `a` or `3` is no article and no count.
_STANDS_ALONE = re.compile(rf" ?(?:$|[\n.,;:!?/&>}}{CLOSE}✓✔✅]|- )| \(| (?:{_CONNECTIVE})\b")
_ENDS_CLAUSE = re.compile(rf" ?(?:$|[\n.,;}}{CLOSE}])| (?:because|since|or|is)\b")
_BRACKETS = re.compile(rf"\[([^\[\]\n]{{0,400}})\]|\A([^\[\]\n]{{1,400}})\]|{OPEN}( ?){CLOSE}")
_WORD = re.compile(rf"[^\s,.;:\"'()\[\]{{}}{OPEN}{CLOSE}]+")


def mentions(text: str, question: Question) -> list[Mention]:
    """In order. Of two that overlap, the one that starts first counts, or else the longer."""
    found = (
        [*_texts(text, question), *_labels(text, question)]
        if question.options
        else [*_bracketed(text, question), *_runs(text, question)]
    )
    kept: list[Mention] = []
    for each in sorted(found, key=lambda each: (each.start, -each.end)):
        if not kept or each.start >= kept[-1].end:
            kept.append(each)
    return kept[:_FIRST] + kept[_FIRST:][-_LAST:]


def label_reading(label: str, question: Question, *, is_named: bool = False) -> Reading:
    """Unless it `is_named` an option, a label may also be the text of one."""
    number = int(label) if label.isdigit() else None
    place = ord(label.upper()) - ord("A") + 1 if number is None else number + 1 - question.first
    kind = "letters" if number is None else "numbers"
    if not is_named and question.labels != kind:
        texts = [text.casefold() for text in question.texts]
        if label.casefold() in texts:
            own = texts.index(label.casefold()) + 1
            is_clear = question.labels or own == place or not 1 <= place <= question.options
            return Reading(own) if is_clear else Reading(reason=AMBIGUOUS)
        if question.labels and question.labels == question.safe_labels():
            return Reading(reason=NO_SUCH_OPTION)
    if 1 <= place <= question.options:
        return Reading(place, number=number)
    return Reading(reason=NO_SUCH_OPTION, number=number)


def _labels(text: str, question: Question) -> Iterator[Mention]:
    for found in _LABEL.finditer(text):
        if ordinal := found["ordinal"] or found["nth"]:
            index = int(ordinal) - 1 if found["nth"] else _ORDINALS.index(ordinal.lower())
            letter = chr(ord("A") + index)
            yield Mention(*found.span(), label_reading(letter, question, is_named=True), True)
            continue
        label, end = found["label"], found.end()
        is_named = bool(found["noun"]) and not found["noun"].lower().endswith("number ")
        is_closed = bool(found["close"])
        if not (is_closed or _is_label(text, label, end, is_named=is_named)):
            continue
        is_cell = question.texts and "[" in (found["open"] or "") and question.safe_labels()
        shown = question.safe_labels() if is_cell else question.labels
        asked = Question(question.options, question.texts, shown, question.first)
        reading = label_reading(label, asked, is_named=is_named)
        is_marked = is_named or label.isalpha() or bool(found["open"] and is_closed)
        yield Mention(found.start(), end, reading, is_marked)


def _is_label(text: str, label: str, end: int, *, is_named: bool) -> bool:
    """As against an article, a pronoun or a count."""
    if label == "a" and not _STANDS_ALONE.match(text, end):
        return False
    if label.islower() or label == "I":
        # Cut off, "the answer is a small kite" ends in a label.
        is_cut = label in "aI" and end == len(text) and text[end - 3 : end - 2].isalpha()
        return is_named or (not is_cut and bool(_ENDS_CLAUSE.match(text, end)))
    is_word = label == "A" or label.isdigit()
    return is_named or not is_word or bool(_STANDS_ALONE.match(text, end))


def _texts(text: str, question: Question) -> Iterator[Mention]:
    for option, own in enumerate(question.texts, 1):
        if own and not re.fullmatch(r"[A-Za-z]|\d\d?", own):
            for found in _spelled(own).finditer(text):
                yield Mention(*found.span(), Reading(option), True, is_label=False)


@lru_cache(maxsize=4096)
def _spelled(text: str) -> re.Pattern[str]:
    """An option's text, but not as a part of a longer row of tokens."""
    if text == EMPTY:
        return re.compile(r"\[ ?\]")
    tokens = unicodedata.normalize("NFKC", text).rstrip(".").split()
    own = ",? ".join(map(re.escape, tokens))
    alone = rf"(?<![\w\[])(?<!\b\w )(?<!\b\w, ){own}(?![\w\]]|,? (?:\d|\w\b))"
    return re.compile(rf"[\[\"'(] ?{own} ?[\]\"')]|{alone}", re.I)


def _bracketed(text: str, question: Question) -> Iterator[Mention]:
    """A prompt may itself open the bracket, as Webb, Holyoak and Lu's did."""
    for found in _BRACKETS.finditer(text):
        words = re.findall(r"[^\s,\"']+", found[found.lastindex or 0])
        if words != ["?"] and (cell := _cell(words, question)) is not None:
            yield Mention(*found.span(), Reading(cell=cell), True, is_label=False)


def _runs(text: str, question: Question) -> Iterator[Mention]:
    """Tokens in a row, without brackets."""
    runs: list[list[re.Match[str]]] = []
    for word in _WORD.finditer(text):
        if _is_token(word[0], question):
            if runs and text[runs[-1][-1].end() : word.start()] in (" ", ",", ", "):
                runs[-1].append(word)
            else:
                runs.append([word])
        elif _is_glued(word[0], question) and _stands_apart(text, word):
            runs.append([word])
    for run in runs:
        start, end = run[0].start(), run[-1].end()
        if text[start - 1 : start] in ('"', "'", "(") and text[end : end + 1] in ('"', "'", ")"):
            start, end = start - 1, end + 1
        is_article = text[start - 1 : end] == " a"
        is_cut = end == len(text) and (is_article or text[start - 1 : start] == "[")
        if _STANDS_ALONE.match(text, end) and not re.match(r"\.\d", text[end : end + 2]):
            cell = None if is_cut else _cell([word[0] for word in run], question)
            if cell is not None:
                yield Mention(start, end, Reading(cell=cell), bool(run[1:]), is_label=False)


def _is_token(word: str, question: Question) -> bool:
    is_plain = len(word) == 1 and word.isalpha()
    return is_plain or word in (question.tokens or ()) or bool(re.fullmatch(r"-?\d+", word))


def _is_glued(word: str, question: Question) -> bool:
    """As `ijl` is for `i j l`."""
    tokens = question.tokens or frozenset()
    is_spelled = all(len(token) == 1 or token.isdigit() for token in tokens)
    has_letters = any(token.isalpha() for token in tokens)
    return is_spelled and all(c in tokens or (has_letters and c.islower()) for c in word)


def _stands_apart(text: str, word: re.Match[str]) -> bool:
    """Else every word of the reply would be a string of letters."""
    before = text[max(0, word.start() - 2) : word.start()]
    return not before or before.endswith(("\n", ": ", '"', OPEN))


def _cell(words: list[str], question: Question) -> str | None:
    """Its tokens, in the item's own letter case; None where these words are prose."""
    tokens = question.tokens or frozenset()
    if len(words) == 1 and not _is_token(words[0], question) and _is_glued(words[0], question):
        words = list(words[0])
    if not all(_is_token(word, question) or len(word) == 1 for word in words):
        # An item of whole words may well be answered with a new one.
        is_of_words = any(len(token) > 1 and token.isalpha() for token in tokens)
        return " ".join(words) if is_of_words else None
    if not any(map(str.isupper, tokens)):
        words = [word.lower() for word in words]
    elif not any(map(str.islower, tokens)):
        words = [word.upper() for word in words]
    return " ".join(words) or EMPTY
