format: experiment/1
description: >-
  The paper guesses that attributes shared between kinds would bring Comparison down to the
  children's 60% or so. Do they, and does it matter which kinds share them?
task: word-learning
settings:
  sets: [sets]
  conditions: [comparison]
  attributes: 9
sweep:
  sharing: [all, standards]
  shared_attributes: {from: 0, to: 9}
record: [summary]
plots:
  - name: overlap
    title: Comparison, when kinds share attributes
    kind: lines
    x: shared_attributes
    y: relational
    colour: sharing
