format: stimulus-set/2
description: A small animal above a large one of its kind.
word: dax
standards:
  - - {shape: fish, at: [0.5, 0.2], size: 0.2, shading: light}
    - {shape: fish, at: [0.5, 0.65], size: 0.5, shading: light}
  - - {shape: rabbit, at: [0.5, 0.2], size: 0.2, shading: light}
    - {shape: rabbit, at: [0.5, 0.65], size: 0.5, shading: light}
relational_match:
  - {shape: pig, at: [0.5, 0.2], size: 0.2, shading: light}
  - {shape: pig, at: [0.5, 0.65], size: 0.5, shading: light}
object_match:
  - {shape: fish, at: [0.27, 0.5], size: 0.35, shading: light}
  - {shape: rabbit, at: [0.73, 0.5], size: 0.35, shading: light}
