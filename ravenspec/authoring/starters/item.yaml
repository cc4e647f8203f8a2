# See it as you edit: ravenspec render --watch FILE
format: matrix-item/2
description: Each row keeps its shape, and darkens from left to right.

# What every figure has unless it says otherwise. The commonest keys are:
#   shape        circle, square, triangle, pentagon, star, cross, arrow, heart, line, dot, 7, A, ...
#   size         large, medium, small, tiny, minute, or a share of the cell
#   shading      white, pale, light, grey, dark, black
#   colour       red, orange, yellow, green, sky, blue, pink, purple, brown, or "#rrggbb"
#   texture      vertical, rising, horizontal, falling, grid, crosshatch, dotted
#   line         solid, dashed, dotted, none
#   orientation  degrees clockwise; `mirrored: true` gives the mirror image
#   at           top-left, top, ..., bottom-right, or [x, y]
#   number       how many copies; or list their `positions` in a `grid: 3` or a `ring: 8`
defaults: {size: large}

# A 3 x 3 or 2 x 2 matrix. For one row of cells, write `analogy:` or `series:` instead.
# A cell is a figure, a list of overlaid figures, or {image: cell.png}.
matrix:
  - [{shape: kite, shading: white}, {shape: kite, shading: light}, {shape: kite, shading: dark}]
  - [{shape: tee, shading: white}, {shape: tee, shading: light}, {shape: tee, shading: dark}]
  - [{shape: ellipse, shading: white}, {shape: ellipse, shading: light}, "?"]

# 2 to 12 options, which may include {text: none of these}.
# Each value here is in half of them, so the options alone give nothing away.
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
# rules: [{attribute: shading, rule: progression}]  # `validate` then holds the item to them
# tags: {level: easy}  # anything to group results by
# shapes: {sail: "M0,0 L4,8 H0 Z"}  # outlines of your own, as SVG paths
# components: {outer: {size: 0.9}, inner: {size: 0.3}}  # a cell is then {outer: circle, inner: star}
# source: Who made it, or where it was published
# licence: CC-BY-4.0
# norms: {proportion_correct: 0.85, participants: 40}
