format: claims/1
claims:
  - claim: Comparing differences solves geometric analogies, where guessing would solve one in five.
    cite: Lovett, Tomai, Forbus and Usher (2009). The problems are our own, so only the direction is theirs.
    expect:
      scored: 24
      accuracy: {above: {field: chance}}

  - claim: Where C changes just as A does, the right option's differences are those of A and B.
    cite: "Arithmetic: two cases with the same structure have a normalised score of 1"
    table: problems
    where: {problem: [grow, darken, quarter-turn, eighth-turn, mirror, swap, turn-and-shrink]}
    count: 7
    expect: {accuracy: 1, score: 1, reading: 1}

  - claim: Where no option is a reflection, the arrow is read again, as turned.
    cite: By the design of the problem, which offers the turn alone.
    table: problems
    where: {problem: flip-or-turn}
    expect: {accuracy: 1, reading: 2}
