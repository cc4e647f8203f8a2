format: experiment/1
description: Is a pattern matched within a dimension before it is matched across two?
task: category-learning
settings:
  cases: triads.krf
  probability_cutoff: 0.6
  conditions:
    standard-alone:
      - {learn: size-symmetric, examples: SizeSymmetricCircles}
      - {learn: size-rising, examples: SizeRisingCircles}
      - {learn: shade-symmetric, examples: ShadeSymmetricCircles}
      - {learn: shade-rising, examples: ShadeRisingCircles}
    close-comparison:
      - {learn: size-symmetric, examples: [SizeSymmetricCircles, SizeSymmetricStars], compare: true}
      - {learn: size-rising, examples: [SizeRisingCircles, SizeRisingStars], compare: true}
      - {learn: shade-symmetric, examples: [ShadeSymmetricCircles, ShadeSymmetricStars], compare: true}
      - {learn: shade-rising, examples: [ShadeRisingCircles, ShadeRisingStars], compare: true}
    close-then-far:  # The learner is also told that a close pair of the other dimension is alike.
      - {learn: size-symmetric, examples: [SizeSymmetricCircles, SizeSymmetricStars], compare: true}
      - {learn: size-symmetric, examples: [ShadeSymmetricCircles, ShadeSymmetricStars]}
      - {learn: size-rising, examples: [SizeRisingCircles, SizeRisingStars], compare: true}
      - {learn: size-rising, examples: [ShadeRisingCircles, ShadeRisingStars]}
      - {learn: shade-symmetric, examples: [ShadeSymmetricCircles, ShadeSymmetricStars], compare: true}
      - {learn: shade-symmetric, examples: [SizeSymmetricCircles, SizeSymmetricStars]}
      - {learn: shade-rising, examples: [ShadeRisingCircles, ShadeRisingStars], compare: true}
      - {learn: shade-rising, examples: [SizeRisingCircles, SizeRisingStars]}
  test:
    - choose: size-symmetric
      choices: [SizeSymmetricSquares, SizeSymmetricSquaresFoil]
      answer: SizeSymmetricSquares
      group: within
    - choose: size-rising
      choices: [SizeRisingSquares, SizeRisingSquaresFoil]
      answer: SizeRisingSquares
      group: within
    - choose: shade-symmetric
      choices: [ShadeSymmetricSquares, ShadeSymmetricSquaresFoil]
      answer: ShadeSymmetricSquares
      group: within
    - choose: shade-rising
      choices: [ShadeRisingSquares, ShadeRisingSquaresFoil]
      answer: ShadeRisingSquares
      group: within
    - choose: size-symmetric
      choices: [ShadeSymmetricSquares, ShadeSymmetricSquaresFoil]
      answer: ShadeSymmetricSquares
      group: across
    - choose: size-rising
      choices: [ShadeRisingSquares, ShadeRisingSquaresFoil]
      answer: ShadeRisingSquares
      group: across
    - choose: shade-symmetric
      choices: [SizeSymmetricSquares, SizeSymmetricSquaresFoil]
      answer: SizeSymmetricSquares
      group: across
    - choose: shade-rising
      choices: [SizeRisingSquares, SizeRisingSquaresFoil]
      answer: SizeRisingSquares
      group: across
sweep:
  # Older children are taken to know that being bigger and being darker are both ways to exceed.
  retrieval.match.minimal_ascension: [false, true]
record: [summary, trials]
plots:
  - name: choices
    title: Relational choices, without and with minimal ascension
    kind: bars
    x: group
    y: accuracy
    colour: condition
    panels: retrieval.match.minimal_ascension
    baseline: chance
