format: matrix-item/2
description: The third cell of each row has every line of the first two.
tags: {level: medium, form: "3x3", rule: or, elements: line segments}
shapes:
  top: {ends: [[0.2, 0.2], [0.8, 0.2]]}
  right: {ends: [[0.8, 0.2], [0.8, 0.8]]}
  bottom: {ends: [[0.2, 0.8], [0.8, 0.8]]}
  left: {ends: [[0.2, 0.2], [0.2, 0.8]]}
  rise: {ends: [[0.2, 0.8], [0.8, 0.2]]}
  fall: {ends: [[0.2, 0.2], [0.8, 0.8]]}
rules:
  - {attribute: edges, rule: or, along: row}
matrix:
  - [[top, left], [left, rise], [top, left, rise]]
  - [[right, bottom], [bottom, fall], [right, bottom, fall]]
  - [[top, bottom, rise], [right, bottom], "?"]
options:
  - [top, bottom, rise, fall]
  - [top, rise, fall]
  - [top, rise]
  - [top, right, bottom, rise, fall]
  - [top, right, bottom, rise]
  - [top, right, rise, fall]
  - [top, right, rise]
  - [top, bottom, rise]
answer: 5
