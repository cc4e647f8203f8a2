format: matrix-item/2
description: The outer and the inner figure exchange their shapes, and the inner one stays
  black.
tags: {level: medium, form: analogy, rule: constant, elements: nested figures}
catalogue:
  rules:
    changes: {holds: b != a, inferred: false}
components:
  outer: {size: 0.9}
  inner: {size: 0.35, shading: black}
rules:
  - {attribute: shape, rule: constant, along: row}
  - {component: outer, attribute: shape, rule: changes, along: row}
analogy:
  - {outer: circle, inner: equilateral}
  - {outer: equilateral, inner: circle}
  - {outer: square, inner: heart}
  - "?"
options:
  - {outer: heart, inner: heart}
  - {outer: square, inner: square}
  - {outer: heart, inner: square}
  - {outer: square, inner: heart}
answer: 3
