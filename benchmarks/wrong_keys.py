"""How many wrong keys the rule check would catch: python benchmarks/wrong_keys.py FILE...

It uses only the public names, so it also runs in an earlier release, for comparison.
"""

import sys
from statistics import fmean

import ravenspec

caught, accused = [], 0
for item in map(ravenspec.load_item, sys.argv[1:]):
    check = ravenspec.check_rules(item.puzzle)
    others = set(range(1, len(item.puzzle.options) + 1)) - {item.answer}
    caught.append(len(others & check.wrong) / len(others))
    accused += bool(item.answer in check.wrong or check.rivals(item.answer))
print(
    f"{len(caught)} items: {fmean(caught):.1%} of wrong keys caught, {accused} right ones faulted"
)
