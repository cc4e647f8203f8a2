format: matrix-item/2
checked_by_hand: true
matrix:
  - [{text: 1 2}, {text: 2 3}, {text: 2}]
  - [{text: 4 5}, "?", {text: 5}]
  - [{text: 7}, {text: 8}, []]
options: [{text: 5 6}, {text: 4 6}, [], {text: none of these}]
answer: 1
