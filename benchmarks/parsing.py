"""Shows that reading predicate calculus takes linear time: `python benchmarks/parsing.py`.

Each shape of input is read at one size and at ten times that size. The figure is the least CPU
time of several runs.
"""

import time

from ravenspec.analogy.logic.reading import parse_case

RUNS = 5
SMALL = 2_000
WANTED_GROWTH = 11


def fact(n):
    return f"(causes (above Object-{n:06} Object-{n + 1:06}) (isa Object-{n:06} Kind{n % 10}))"


def facts(count):
    return "\n".join(map(fact, range(count)))


SHAPES = {
    "facts": facts,
    "one line": lambda count: facts(count).replace("\n", " "),
    "one form": lambda count: f"(TheList {facts(count)})",
    "comments": lambda count: "".join(
        f'; (fact "{n:06}")\n(comment Object-{n:06} "a; \\"b\\"") #| c |#\n' for n in range(count)
    ),
    "description": lambda count: "(defdescription big expressions ({}))".format(
        "\n".join(f"({fact(n)} :name fact-{n:06})" for n in range(count))
    ),
}


def seconds(text):
    start = time.process_time()
    parse_case(text)
    return time.process_time() - start


def main():
    print("shape          small s  ten times s  growth  wanted   MB/s")
    for name, make in SHAPES.items():
        small, large = make(SMALL), make(10 * SMALL)
        # In turns, and for as long as each other, so that both meet the same machine.
        runs = [(sum(seconds(small) for _ in range(10)) / 10, seconds(large)) for _ in range(RUNS)]
        quick, slow = map(min, zip(*runs, strict=True))
        growth, rate = slow / quick, len(large) / slow / 1e6
        print(f"{name:<13}{quick:>9.3f}{slow:>13.3f}{growth:>8.1f}{WANTED_GROWTH:>8}{rate:>7.2f}")


if __name__ == "__main__":
    main()
