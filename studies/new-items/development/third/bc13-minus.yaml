format: matrix-item/2
description: The third number is the first minus the second, with shade constant in rows.
tags: {kind: classic}
matrix:
- - - {shape: diamond, size: 0.75, shading: white, grid: 3, number: 7}
  - - {shape: diamond, size: 0.75, shading: white, grid: 3, number: 3}
  - - {shape: diamond, size: 0.75, shading: white, grid: 3, number: 4}
- - - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 6}
  - - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 1}
  - - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 5}
- - - {shape: diamond, size: 0.75, shading: grey, grid: 3, number: 8}
  - - {shape: diamond, size: 0.75, shading: grey, grid: 3, number: 6}
  - '?'
options:
- - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 4}
- - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 3}
- - {shape: diamond, size: 0.75, shading: grey, grid: 3, number: 5}
- - {shape: diamond, size: 0.75, shading: grey, grid: 3, number: 3}
- - {shape: diamond, size: 0.75, shading: grey, grid: 3, number: 4}
- - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 5}
- - {shape: diamond, size: 0.75, shading: black, grid: 3, number: 2}
- - {shape: diamond, size: 0.75, shading: grey, grid: 3, number: 2}
answer: 8
