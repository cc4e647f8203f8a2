format: matrix-item/2
description: >-
  Each row holds each of three outer shapes once, and each of three inner shapes once.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: classic}
components:
  outer: {size: 0.8}
  inner: {size: 0.3, shading: black}
matrix:
  - - {outer: circle, inner: star}
    - {outer: square, inner: cross}
    - {outer: hexagon, inner: heart}
  - - {outer: hexagon, inner: cross}
    - {outer: circle, inner: heart}
    - {outer: square, inner: star}
  - - {outer: square, inner: heart}
    - {outer: hexagon, inner: star}
    - "?"
options:
  - {outer: circle, inner: heart}
  - {outer: hexagon, inner: cross}
  - {outer: square, inner: cross}
  - {outer: circle, inner: cross}
  - {outer: hexagon, inner: heart}
  - {outer: circle, inner: star}
answer: 4
