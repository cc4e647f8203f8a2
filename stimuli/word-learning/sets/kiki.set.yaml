format: stimulus-set/2
description: Three like animals in a column.
word: kiki
standards:
  - - {shape: snail, at: [0.5, 0.18], size: 0.26, shading: light}
    - {shape: snail, at: [0.5, 0.5], size: 0.26, shading: light}
    - {shape: snail, at: [0.5, 0.82], size: 0.26, shading: light}
  - - {shape: pig, at: [0.5, 0.18], size: 0.26, shading: light}
    - {shape: pig, at: [0.5, 0.5], size: 0.26, shading: light}
    - {shape: pig, at: [0.5, 0.82], size: 0.26, shading: light}
relational_match:
  - {shape: fish, at: [0.5, 0.18], size: 0.26, shading: light}
  - {shape: fish, at: [0.5, 0.5], size: 0.26, shading: light}
  - {shape: fish, at: [0.5, 0.82], size: 0.26, shading: light}
object_match:
  - {shape: snail, at: [0.27, 0.5], size: 0.35, shading: light}
  - {shape: pig, at: [0.73, 0.5], size: 0.35, shading: light}
