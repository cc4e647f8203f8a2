format: matrix-item/2
description: >-
  The third cell has the second's inner shape outside and the first's outer shape inside.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
components:
  outer: {size: 0.85}
  inner: {size: 0.3, shading: grey}
matrix:
  - - {outer: circle, inner: star}
    - {outer: square, inner: hexagon}
    - {outer: hexagon, inner: circle}
  - - {outer: diamond, inner: cross}
    - {outer: hexagon, inner: square}
    - {outer: square, inner: diamond}
  - - {outer: pentagon, inner: heart}
    - {outer: diamond, inner: circle}
    - "?"
options:
  - {outer: pentagon, inner: circle}
  - {outer: circle, inner: diamond}
  - {outer: diamond, inner: heart}
  - {outer: circle, inner: pentagon}
  - {outer: pentagon, inner: diamond}
  - {outer: circle, inner: heart}
  - {outer: diamond, inner: pentagon}
  - {outer: pentagon, inner: pentagon}
answer: 4
