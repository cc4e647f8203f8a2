# See it as you edit: ravenspec render --watch FILE
format: matrix-item/1
description: Each row keeps its shape, and darkens from left to right.

# What every figure has unless it says otherwise.
#   shape        ellipse, circle, rectangle, square, triangle, trapezoid, tee, kite
#   size         large, medium, small, tiny, minute
#   shading      white, pale, light, grey, dark, black
#   orientation  degrees clockwise
#   number       1 to 9 copies
defaults: {size: large}

# 3 x 3 or 2 x 2. A cell is a figure, a list of overlaid figures, or {image: cell.png}.
matrix:
  - [{shape: kite, shading: white}, {shape: kite, shading: light}, {shape: kite, shading: dark}]
  - [{shape: tee, shading: white}, {shape: tee, shading: light}, {shape: tee, shading: dark}]
  - [{shape: ellipse, shading: white}, {shape: ellipse, shading: light}, "?"]

# 6 to 8 options. Each value here is in half of them, so the options alone give nothing away.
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

# Optional:
# structure: A1B2  # its Sandia code; `validate` then holds the options to these rules
# source: Who made it, or where it was published
# licence: CC-BY-4.0
# norms: {proportion_correct: 0.85, participants: 40}
