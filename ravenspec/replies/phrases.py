"""The phrases by which a reply states, hedges, rejects or takes back an answer.

A `lead` is the sentence up to a mention, and a `tail` the sentence after it. A statement must match
a listed phrase, so that wording which nobody foresaw is unreadable rather than misread.
"""

import re

from ravenspec.replies.cleaning import CLOSE, OPEN


def _phrase(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.I)


_ADVERB = (
    r"(?:therefore|thus|then|hence|clearly|definitely|certainly|obviously|indeed|actually|simply"
    r"|still|now|(?:most |very )?(?:likely|probably)|really|just|in fact|exactly|precisely|also"
    r"|logically|best|correctly|perfectly|ultimately|finally|uniquely|confidently)"
)
_ADVERBS = rf"(?:,? {_ADVERB},?)*"
_IS = (
    r"(?:is|'s|(?:must|should|would|will|has to|have to|seems to|appears to|ought to|needs to)"
    rf"{_ADVERBS} be|remains|becomes|corresponds to|matches)"
)
_THEN = rf"{_ADVERBS}(?: (?:shown|found|given|represented) (?:in|by))?[ ,:=\"'(\[{{<{OPEN}>→-]*$"
_GOOD = (
    r"(?:correct|right|best|final|most|likely|probable|logical|appropriate|suitable|plausible|only"
    r"|fitting|matching|true|actual|proper|valid|chosen|selected|predicted|short|consistent"
    r"|reasonable|closest|revised|corrected|updated|possible(?<=only possible)|remaining)"
)
_OPENER = r"(?:^|[,;:({\"'-] ?|\b(?:the|my|our|so|therefore|thus|hence) |^[^\w\s]+ ?)"
_NOT_OF = r"(?<!\bin )(?<!\bof )(?<!\bfor )(?<!\bto )(?<!\bfrom )(?<!\bwith )"
_THING = r"(?:option|choice|one|figure|panel|image|picture|candidate|cell|piece|tile|letter|number)"
_TASK = r"(?:question|puzzle|problem|matrix|item|task|series|analogy|pattern|(?:missing )?cell)"
_ANSWER = (
    rf"(?:(?:{_GOOD} )*(?:answer|solution)(?: choice| option| letter| key)?"
    rf"(?: here| (?:to|for) (?:this|the|your) (?:given |above )?(?:{_TASK} )?{_TASK}"
    r"| (?:from|among|based on|given|that best) [\w -]{1,40}?)?"
    rf"|(?:{_GOOD} )+(?:{_THING}|response|match|fit|guess|completion|selection|label)"
    r"(?: here| (?:to|for|that|which) [\w '\"?-]{1,70}?)?"
    r"|(?:choice|selection|pick|guess|prediction|conclusion|verdict|response)"
    r"|letter(?: of the correct \w+)?"
    rf"|odd {_THING}(?: out)?|outlier)"
)
_FITS = (
    r"(?:fits|matches|completes|satisfies|belongs|follows|continues|meets|corresponds to|works"
    r"|fills|goes|(?:should|would|must) (?:go|fit|complete|fill|replace|be placed))"
)
_END = rf"(?:$|[.,;:!({CLOSE}]|- |(?:because|since|as|here|given|based|and|for the|to complete)\b)"
_SO = (
    r"(?:so|therefore|thus|hence|in conclusion|overall|that leaves|this leaves|leaving"
    r"|by (?:process of )?elimination)"
)

FINAL = _phrase(rf"\bfinal (?:answer|choice|selection|decision)[\"']?{_ADVERBS}(?: {_IS})?{_THEN}")
BOXED = _phrase(rf"{OPEN}[ (]*$")
STATED = _phrase(
    rf"(?:{_NOT_OF}{_OPENER}{_ANSWER}[\"']?(?:{_ADVERBS} ?{_IS}| ?[:=→-])"
    r"|(?-i:A)nswer:|^(?:the |correct )*answer"
    r"|^(?:option|letter|label|output|result|ans|correct|final):"
    r"|[\"'](?:option|letter|label|result)[\"']:"
    rf"|\b(?:I|we|let)(?:'d|'ll|'m|'s| am| would| will| must| should)?{_ADVERBS}"
    r"(?: going to| have to)? "
    r"(?:choose|chose|select|pick|go with|going with|go for|say|guess|answer|opt for|settle on"
    r"|stick with|vote for|choosing|selecting|lean(?:ing)? towards?)"
    r"|\b(?:chang|revis|correct|updat)\w* my answer to"
    r"|(?:答案|正确选项|故选|应选|答え|正解|정답)(?:应该|应)?[是为は은]?"
    r"|\b(?:antwort|réponse|respuesta|resposta|risposta|ответ)(?: correcte| correcta| correta"
    r"| corretta| finale?)?(?: ist| lautet| est| es| é| è| ?:)(?: la| a| die)?"
    rf"){_THEN}"
)
IMPLIED = _phrase(
    rf"(?:\b(?:it|this|that|which)(?: description| combination| pattern)?{_ADVERBS} ?{_IS}"
    rf"|{_NOT_OF}\bthe (?:missing|next|empty|blank) \w+(?: in the \w+)?{_ADVERBS}"
    rf" (?:{_IS}(?: filled (?:with|by)| in)?|(?:should|must) contain|contains)"
    r"|^missing \w+:|^\? ?=|\bmissing [^;:]{1,80}, as (?:shown|seen|found) in"
    rf"|\b(?:the|only) (?:{_THING} )(?:that |which ){_ADVERBS} ?(?:best )?{_FITS}"
    rf"[^,;:]{{0,80}} {_IS}"
    rf"|\bthe {_THING} (?:matching|completing|satisfying|fitting) [^,;:]{{0,60}} {_IS}"
    rf"|\bthe only {_THING} [^;:]{{0,80}} {_IS}"
    r"|\bI(?: think| believe|'m confident| am confident)|\b(?:points?|leads?(?: us)?) to"
    rf"|\b(?:completed|satisfied|matched) (?:only )?by|(?:^|, )(?:choose|select|pick)){_THEN}"
)
"""Said in passing, as a step of the reasoning may be."""
CONCLUDING = _phrase(
    rf"(?:(?:^|[,;] ?)(?:{_SO}|sure|okay|ok|yes|actually|no|wait|sorry|correction|I meant?"
    rf"|make that|probably|most likely|definitely|clearly)(?: us with)?|→|=>){_THEN}"
)
"""It leads to an answer only if the mention ends the clause."""
ENDS_CLAUSE = _phrase(rf" ?{_END}")
COMPLETES = _phrase(
    rf"{_ADVERBS} ?{_END}|(?: only| though)?\W*$| ?[^\w\s+^=&\u00d7\u2200-\u22ff]"
    r"| ?(?:です|입니다|选项)| (?:which|that|where|so|rather|instead|not|but|due|after|I|an?|one"
    r"|(?:on|in|for) (?:this|my)|according to|to (?:fill|fit)|containing|showing|depicting"
    r"|(?:from|among|of|out of) the (?:\w+ )?(?:options|choices)"
    r"|car|parce|weil|porque|perché|(?-i:[A-Z][a-z]+))\b"
)
"""What may follow a stated label. Else it is part of a description, as in "G minus H"."""
STATED_AFTER = _phrase(
    rf"(?: \([^()]*\))?{_ADVERBS} {_IS}{_ADVERBS} (?:(?:the|my|our) {_ANSWER}"
    rf"|correct|right|(?:the )?best|the one(?: that {_FITS})?) ?{_END}"
    rf"| (?:seems|looks|appears) (?:correct|right|best) ?{_END}"
)
IMPLIED_AFTER = _phrase(
    rf"(?: \([^()]*\))?{_ADVERBS} (?:{_FITS}(?: (?:this|that|these|those|all|every|both|our"
    r"|perfectly|exactly|best|(?:in |with )?the (?:\w+ )?(?:pattern|matrix|rule|series|sequence"
    rf"|analogy|description|criteria|grid|missing|blank|example|puzzle))| ?{_END})"
    rf"|is the only {_THING}|it is\b)"
    r"| (?:shows|has|contains|is) (?:(?!\b(?-i:[A-L])\b|\boption\b).)*"
    rf", (?:so it is|making it|which makes it) (?:the|my) {_ANSWER} ?{_END}"
    r"|[ :.)-][^✗✘❌]*(?:[✓✔✅]|[-(:] ?(?:correct|match(?:es)?)\)?)[.! ]*$"
)
ODD_BEFORE = _phrase(rf"\b{_THING} that (?:does not|doesn't|differs|breaks)[^,;:]* is{_THEN}")
ODD_AFTER = _phrase(
    r" (?:(?:does not|doesn't) (?:belong|fit)|is different|differs from the (?:other|rest)"
    rf"|stands out|is the only {_THING})"
)

NEW_CLAUSE = _phrase(r"\b(?:but|however|so|therefore|thus|hence|yet)\b(?! wrong| incorrect)|;")
DENIED = _phrase(
    r"(?:\bnot|n't|\bnever|\bcannot) (?:\w+ )?(?:think|believe|say|claim|mean|conclude|agree)"
    r"|\b(?:doubt(?<!no doubt)(?<!out doubt)(?<!a doubt)|unlikely|no way|false that|not true)\b"
)
REPORTED = _phrase(
    r"\b(?:tempt\w*|(?<!as )(?:in|to|for) the (?:\w+ )?example\b"
    r"|at first|first (?:guess|glance|instinct|impression|thought)|initial(?:ly)?"
    r"|originally|(?<!noted )earlier|previous(?:ly| answer)|thought|said|claim(?:s|ed)|suppos\w+"
    r"|says|thinks|ignoring|let(?:'s| us) say|according to the (?:key|hint|user)|nothing \w+s"
    r"|for (?:the (?:first|second|top|middle) (?:row|column)|(?:row|column) [12])"
    r"|assum(?!ing the (?:pattern|rule|trend) (?:continues|holds))\w+"
    r"|runner-up|(?:second|next)[ -]best|rival|whether"
    r"|for example|for instance|such as|format|naive\w*|mistake\w*(?=\sto\b)|mistakenly"
    r"|(?:some|many|one|you|people|others?|someone|students?|solvers?)(?: \w+)?"
    r" (?:might|may|could|would|will|say|think)|otherwise|(?:check|verify|test|see) (?:if|that))\b"
)
"""What others say, what was thought before, and what is only supposed."""
CONDITION = _phrase(
    r"\b(?:if|unless|had|were)\b(?! (?:we|you|I) (?:follow|look|apply|continue|combine|compare"
    r"|examine|put|had to|have to|must)| to (?:guess|choose|pick)| forced"
    r"| (?:the|this) (?:pattern|rule|trend) (?:continues|holds))"
)
EMBEDDED = _phrase(r"(\w+) that (?:the |my |it |option |$)")
AFFIRMING = _phrase(
    r"think|believe|conclude|means?|shows?|see|confident|sure|certain|clear|follows|suggests?"
    r"|indicates?|implies|know|find|say|seems|appears|likely|determined?|doubt|deduce|infer|us"
    r"|confirms?|evident|given|note|so|realise|realize|agree|and"
)
"""The words that vouch for a clause with "that", as "impossible" does not."""
NEGATED = _phrase(
    r"n't|\b(?:not|never|no(?! doubt)|neither|nor|cannot|wrong|incorrect|rejected|eliminated?"
    r"|distractors?|rules? out|ruled out|except|worst|least|almost|nearly|nicht|pas|não|не)\b|不"
)
UNSURE = _phrase(
    r"\b(?:maybe|perhaps|possibly|might|may|could|can be|either|between|alternatively|unsure"
    r"|uncertain|unclear|(?:not|n't) (?:\w+ )?(?:sure|certain)|equally|second (?:guess|choice))\b"
    r"|(?:^|[,(] ?)or,?(?: else| it is| it's)? ?$"
)
UNSURE_AFTER = _phrase(
    r",? \(?(?:maybe|perhaps|possibly)\b"
    r"| (?:might|may|could|(?:is|seems|looks) (?:also|equally|just as|possible|plausible)"
    r"|(?:would )?also (?:works?|fits?|be)|(?:works|fits) (?:too|as well))\b"
)
QUALIFIED_AFTER = _phrase(
    r",? \(?(?:(?:only )?if|unless|assuming|provided|depending|or|but with(?:out)?"
    r"|for the (?:rows|columns)|rotated|flipped|mirrored|reflected|inverted)\b"
)
DISMISSED = _phrase(
    r"\b(?:but|however|except|although|though|yet|partly|partially|only in|only(?=\W*$)|poorly"
    r"|badly|incorrectly)\b"
)
REJECTED = _phrase(
    r"(?:n't|\b(?:not|never|cannot|rules? out|ruled out|eliminates?|rather than|instead of))"
    rf"(?: be| choose| pick)?[ :{OPEN}]*$"
)
REJECTED_AFTER = _phrase(
    r"[ :,()-]*(?:(?:which|but (?:that|this|it)) )?(?:(?:is|was|would be|'s) (?:\w+ly )?)?"
    r"(?:wrong|incorrect|ruled out|eliminated|a (?:distractor|trap|mistake)|no[,.]|no$|[✗✘❌]"
    r"|(?:is ?)?(?:not|n't) (?:correct|right|it|the (?:correct |right )?answer)"
    r"|(?:cannot|can't) be)"
)
MISFIT_AFTER = _phrase(
    r"[ :.,(-]*(?:(?:which|it|this|however,|though,) )?(?:is |has )?"
    r"(?:too|fails|breaks|violates|lacks|(?:the )?wrong|incorrect"
    r"|does ?n[o']t (?:fit|match|work|follow|complete|satisfy))\b"
)
ALTERNATIVE = _phrase(
    rf"[ {CLOSE}]*(?:\([^()]*\))?[ ,(]*"
    r"(?:(?P<or>or|and/or|/|vs\.?|oder|ou|o|或者?)|and|&|,|to|-|(?<= ))"
    rf"[ ,]*(?:maybe|perhaps|possibly|else|also)?[ ,{OPEN}]*"
)
"""All that stands between two mentions in a list."""
VERB = _phrase(r" (?:is|are|has|have|was|shows|contains|does|would|looks|seems|lacks|fits)\b")

CORRECTION = _phrase(
    r"\b(?:wait|(?:(?<=[.\n] )|(?<=\n)|(?<=is )|(?<=but ))actually"
    r"|on (?:reflection|second thoughts?|closer \w+)|correction|oops|sorry"
    r"|reconsider\w*|re-?(?:check|examin|evaluat|think)\w*|my mistake|scratch that|hold on|I meant?"
    r"|(?:I was|that(?:'s| is| was)|this is) (?:wrong|incorrect|not (?:right|correct))|make that"
    r"|made (?:a mistake|an error)|(?:chang|revis|updat)\w* my answer|looking again|revised"
    r"|corrected)\b|(?:^|[.\n] ?)no[,.]"
)
RETRACTION = _phrase(
    r"\b(?:wait|hold on|scratch that|my mistake|let me (?:reconsider|rethink|re-?examine)"
    r"|(?:I was|that(?:'s| is| was)) (?:wrong|incorrect|not (?:right|correct))|on second thoughts?"
    r"|that (?:can't|cannot) be|made (?:a mistake|an error)|(?:actually|hm+),? no|I take that back"
    r"|I meant|I disagree"
    r"|that(?:'s| is) what (?:one|you|many|some) (?:might|would)"
    r"|none of (?:the|these) (?:options|choices) (?:is|are|fits?|match))\b"
)
CONFIRMATION = _phrase(
    r"\b(?:yes|confirmed|checks out|it holds|that(?:'s| is) (?:right|correct))\b"
)
