# yaml-language-server: $schema=../../schemas/catalogue.schema.json
format: catalogue/1
description: For numbers, letters and symbols. Any item of text is read with it.

rules:
  geometric:
    types: [ordinal]
    parameters: {factor: b / a}
    holds: [b = a * factor, factor != 1, factor != 0]
    says: is multiplied by $factor
    cost: 1.5
  second-difference:
    types: [ordinal]
    parameters: {change: c - b - (b - a)}
    holds: [c = b + (b - a) + change, change != 0]
    says: changes in steps that change by $change
    cost: 2
  geometric-steps:
    types: [ordinal]
    parameters: {factor: (c - b) / (b - a)}
    holds: [c = b + (b - a) * factor, factor != 1, factor != 0]
    says: changes in steps that are multiplied by $factor
    cost: 2.5
  changing-factor:
    types: [ordinal]
    parameters: {change: c / b - b / a}
    holds: [c = b * (b / a + change), change != 0]
    says: is multiplied by a factor that changes by $change
    cost: 3
  third-difference:
    types: [ordinal]
    parameters: {change: d - 3 * (c - b) - a}
    holds: [d = a + 3 * (c - b) + change, change != 0]
    says: has third differences of $change
    cost: 3
  sum-of-three: {types: [ordinal], holds: d = a + b + c, says: is the sum of the three before, cost: 3}

  # Tokens have no place or look to be moved.
  ratio: null
  rotation: null
  rotation-by-sixths: null
  reflection: null
  symmetry: null
  movement: null
  shift: null
  slide: null
  translation: null
  back-and-forth: null
  exchange-of-shapes: null
  exchange-of-fills: null

# Description lengths in nats.
costs:
  angle: null
  turn: null
  reflect: null
  circle: null
  shift: null
  advance: null
  fall: null

  # Ways to read the cells, beyond slots.
  set: 0.5
  sequence: 0.5
  interleaved: 1.5
  wrapping: 2  # the alphabet starts again after its end

  # For programs of numbers, which are written to be computed with.
  cell: 0.5
  number: 2
  multiply: 1.7
  divide: 1.7
  ratio: 2
  square: 1.5

  # What a program of sequences reads.
  place: 0.5  # further, the log of its rank
  amount: 1.7  # the same
  step: 0.1

  # Its operations.
  raise: 1
  lower: 1.2
  extend: 1.2
  drop: 2
  double: 2
  swap: 2.5
  rotate: 2
  even: 1
  sort: 1.7
  distinct: 1.2
  reverse: 1.2
  join: 2
