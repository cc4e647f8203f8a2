"""A reply without its reasoning blocks, special tokens and markup."""

import re
import unicodedata

OPEN, CLOSE = "\u27e6", "\u27e7"
"""What is left of a box, or of answer tags."""

_THOUGHT = r"(?:\w+:)?(?:think|thinking|thought|thoughts|reasoning|scratchpad|analysis|reflection)"
_REASONING_STARTS = re.compile(
    rf"<{_THOUGHT}>|\[THINK\]|◁think▷|<\|(?:begin_of_thought|START_THINKING)\|>"
    r"|<\|channel\|>analysis",
    re.I,
)
_REASONING_ENDS = re.compile(
    rf"</{_THOUGHT}>|\[/THINK\]|◁/think▷|<\|(?:end_of_thought|END_THINKING)\|>"
    r"|<\|channel\|>final<\|message\|>|assistantfinal",
    re.I,
)
# A model that is not stopped goes on to write the next turn, or the next question.
_END = re.compile(
    r"</s>|<eos>|<end_of_turn>"
    r"|<\|(?:im_end|eot_id|eom_id|eot|end|endoftext|end_of_text|end▁of▁sentence|return)\|>"
    r"|\n(?:#+ )?(?:User|Human|Question|Q|Problem|Instruction)(?: \d+)?:"
)
_SPECIAL = re.compile(
    r"(?:<\|im_start\|>|<start_of_turn>|<\|start_header_id\|>|<\|start\|>)(?:assistant|model)"
    r"|<\|[^<>|\n]{1,40}\|>|</?(?:s|pad|bos|unk|b|i|u|em|strong|p|code|output|response)>"
    r"|\A\s*(?:assistant|ai|model)\s*[:\n]",
    re.I,
)
_TAG = r"(?:final[_ ]?)?(?:answer|ans|choice|solution|result)"
_FONT = r"text(?:bf|it|rm|tt|sf)?|math(?:bf|rm|it|sf|tt)|boldsymbol|bm|mbox|underline"
_REWRITES = [
    (re.compile(pattern, re.I | re.M), plain)
    for pattern, plain in (
        (r"\\[,;:! ]|\\q?quad\b|&nbsp;", " "),
        (r"\\(?:left|right|displaystyle|large)\b|\\[()\[\]]|```[a-z]*$|[`\u200b\ufe0f\ufeff]", ""),
        *[(rf"\\+(?:{_FONT}) ?\{{([^{{}}]*)\}}", r"\1")] * 2,
        # Unescaped in JSON, the \b of \boxed becomes a backspace.
        (r"(?:\\*\b(?:boxed|fbox)|\x08oxed) ?\{+\s*([^{}]*)\}+", rf"{OPEN}\1{CLOSE}"),
        (r"\[\[(\w{1,2})\]\]", rf"{OPEN}\1{CLOSE}"),
        (rf"(?:<{_TAG}>|<\|begin_of_box\|>|\[answer\])\s*", OPEN),
        (rf"</{_TAG}>|<\|end_of_box\|>|\[/answer\]", CLOSE),
        (r"\\n(?![a-z])|<br ?/?>", "\n"),
        # Each field of JSON is a sentence of its own.
        (r'(?<="), ?(?="\w+":)', "\n"),
        (r"~~[^~\n]{1,200}~~|<confidence>[^<]{0,40}</confidence>", ""),
        (r"^[*# ]*confidence(?: \([^()\n]{1,20}\))?[*: ]*\n\s*\d+$", ""),
        (r"[\u2018\u2019]", "'"),
        (r"[\u201c\u201d]", '"'),
        (r"[\u2013\u2014]", " - "),
        # As in "Q: ... A: C".
        (r"\AA: (?=\W*(?-i:[A-L])[)*]*(?:[.,]|$)|the answer)", ""),
        ("。", ". "),
        ("【", "("),
        ("】", ")"),
        (r"(?<=[a-z])_(?=answer|option|choice)", " "),
    )
]
_MARKUP = r"[*$]|(?<![^\W_])_++|(?<!_)_++(?![^\W_])|^[ \t]*+(?:#++|>|[-•+](?= ))"


def without_reasoning(text: str) -> str | None:
    """What the model said in its own turn. None where it never stopped reasoning."""
    first, *rest = _REASONING_ENDS.split(text)
    # Chat templates open the first block themselves, so that only its end is in the reply.
    parts = [first if not rest or _REASONING_STARTS.search(first) else "", *rest]
    said = "\n".join(_REASONING_STARTS.split(part, maxsplit=1)[0] for part in parts)
    turns = _END.split(said)
    if not turns[1:] and _REASONING_STARTS.search(parts[-1]):
        return None
    return next((turn for turn in turns if _SPECIAL.sub("", turn).strip()), "")


def without_markup(text: str, symbols: frozenset[str] = frozenset()) -> str:
    """`symbols` are tokens of the item, which are kept even where they look like Markdown."""
    text = unicodedata.normalize("NFKC", text)
    for pattern, plain in _REWRITES:
        text = pattern.sub(plain, text)
    text = _SPECIAL.sub("", text)
    text = re.sub(r"\*\*", "", text)
    text = re.sub(_MARKUP, lambda found: found[0] * (found[0].strip() in symbols), text, flags=re.M)
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))
