"""What `distractors` and `clone` print."""

from collections.abc import Iterable

from ravenspec.authoring.drafting.files import Drafted
from ravenspec.findings import Finding
from ravenspec.reports.findings import print_findings
from ravenspec.reports.terminal import console, plain


def print_drafted(results: Iterable[Drafted | Finding], *, rules: bool) -> bool:
    """Returns whether everything was written."""
    out, complete = console(), True
    for each in results:
        if isinstance(each, Finding):
            print_findings([each], console(stderr=True))
            complete &= each.severity != "error"
            continue
        answer, options = each.item.answer, len(each.item.puzzle.options)
        key = f"the answer is option {answer} of {options}" if answer else "a free response"
        out.print(plain(f"{each.path}: {key}"))
        for rule in each.rules if rules else ():
            out.print(plain(f"  {rule}"))
    return complete
