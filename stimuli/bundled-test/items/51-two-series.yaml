format: matrix-item/2
description: The digit falls by two at each step, while the frame gains a corner.
tags: {level: hard, form: series, rule: progression, elements: digits}
components:
  frame: {size: 0.95}
  figure: {size: 0.28, stroke: 0.035}
rules:
  - {component: frame, attribute: corners, rule: progression}
  - {component: figure, attribute: digit, rule: progression}
series:
  - {frame: equilateral, figure: 9}
  - {frame: diamond, figure: 7}
  - {frame: pentagon, figure: 5}
  - {frame: hexagon, figure: 3}
  - "?"
options:
  - {frame: heptagon, figure: 2}
  - {frame: hexagon, figure: 3}
  - {frame: heptagon, figure: 3}
  - {frame: heptagon, figure: 1}
  - {frame: octagon, figure: 2}
  - {frame: hexagon, figure: 0}
  - {frame: hexagon, figure: 1}
  - {frame: octagon, figure: 3}
  - {frame: hexagon, figure: 2}
  - {frame: octagon, figure: 0}
  - {frame: octagon, figure: 1}
  - {frame: heptagon, figure: 0}
answer: 4
