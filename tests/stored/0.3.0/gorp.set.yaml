format: stimulus-set/2
word: gorp
standards:
  - [{shape: fish, column: 2, number: 2}]
  - [{shape: pig, column: 2, number: 2}]
relational_match: [{shape: cat, column: 2, number: 2}]
object_match:
  - {shape: fish, size: 0.25, at: left}
  - {shape: pig, size: 0.25, at: right}
