format: matrix-item/1
description: Each row keeps its shape, and darkens from left to right.

defaults: {size: large}

matrix:
  - [{shape: kite, shading: white}, {shape: kite, shading: light}, {shape: kite, shading: dark}]
  - [{shape: tee, shading: white}, {shape: tee, shading: light}, {shape: tee, shading: dark}]
  - [{shape: ellipse, shading: white}, {shape: ellipse, shading: light}, "?"]

options:
  - {shape: tee, shading: light}
  - {shape: ellipse, shading: dark, size: medium}
  - {shape: ellipse, shading: dark}
  - {shape: tee, shading: dark, size: medium}
  - {shape: ellipse, shading: light}
  - {shape: tee, shading: light, size: medium}
  - {shape: tee, shading: dark}
  - {shape: ellipse, shading: light, size: medium}
answer: 3  # counting from 1

