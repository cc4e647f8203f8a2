format: matrix-item/2
description: The third cell of each row has the arcs and bars that are in just one of the first
  two.
tags: {level: hard, form: "3x3", rule: xor, elements: arcs}
shapes:
  roof: {shape: arc, size: 0.8}
  bowl: {shape: arc, size: 0.8, orientation: 180}
  post: {shape: line, size: 0.8}
  beam: {shape: wave, size: 0.8}
  eye: {shape: circle, size: 0.25}
rules:
  - {attribute: edges, rule: xor, along: row}
matrix:
  - [[roof, post, beam], [bowl, post], [roof, bowl, beam]]
  - [[roof, eye], [roof, bowl, post], [bowl, post, eye]]
  - [[roof, bowl, post, eye], [bowl, beam], "?"]
options:
  - [roof, post, beam, eye]
  - [roof, post, eye]
  - [post, beam, eye]
  - [roof, bowl, post, beam, eye]
  - [post, eye]
  - [bowl, post, eye]
  - [bowl, post, beam, eye]
  - [roof, bowl, post, eye]
answer: 1
