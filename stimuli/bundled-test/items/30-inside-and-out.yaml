format: matrix-item/2
description: Each row has each of three outer shapes once, and each of three inner ones.
tags: {level: medium, form: "3x3", rule: distribution of three, elements: nested figures}
components:
  outer: {size: 0.88}
  inner: {size: 0.35, shading: dark}
rules:
  - {component: outer, attribute: shape, rule: distribution-of-three, along: row}
  - {component: inner, attribute: shape, rule: distribution-of-three, along: row}
matrix:
  - [{outer: circle, inner: heart}, {outer: square, inner: arrow}, {outer: pentagon, inner: star}]
  - [{outer: square, inner: star}, {outer: pentagon, inner: heart}, {outer: circle, inner: arrow}]
  - [{outer: pentagon, inner: arrow}, {outer: circle, inner: star}, "?"]
options:
  - {outer: pentagon, inner: arrow}
  - {outer: pentagon, inner: heart}
  - {outer: pentagon, inner: star}
  - {outer: circle, inner: star}
  - {outer: square, inner: arrow}
  - {outer: circle, inner: heart}
  - {outer: circle, inner: arrow}
  - {outer: square, inner: star}
  - {outer: square, inner: heart}
answer: 9
