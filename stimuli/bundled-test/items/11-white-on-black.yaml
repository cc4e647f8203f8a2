format: matrix-item/2
description: Each row keeps its black figure, and each column the white one on it.
tags: {level: easy, form: "2x2", rule: constant, elements: opaque fills}
components:
  outer: {size: 0.85, shading: black}
  inner: {size: 0.45, shading: white}
rules:
  - {component: outer, attribute: shape, rule: constant, along: row}
  - {component: inner, attribute: shape, rule: constant, along: column}
matrix:
  - [{outer: square, inner: star}, {outer: square, inner: heart}]
  - [{outer: circle, inner: star}, "?"]
options:
  - {outer: square, inner: cross}
  - {outer: circle, inner: cross}
  - {outer: circle, inner: heart}
  - {outer: square, inner: heart}
  - {outer: circle, inner: star}
  - {outer: square, inner: star}
answer: 3
