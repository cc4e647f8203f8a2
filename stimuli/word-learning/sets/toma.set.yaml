format: stimulus-set/2
description: An animal above its own reflection, as in water.
word: toma
standards:
  - - {shape: giraffe, at: [0.5, 0.28], size: 0.35, shading: light}
    - {shape: giraffe, at: [0.5, 0.72], size: 0.35, mirrored: true, orientation: 180, shading: light}
  - - {shape: turtle, at: [0.5, 0.28], size: 0.35, shading: light}
    - {shape: turtle, at: [0.5, 0.72], size: 0.35, mirrored: true, orientation: 180, shading: light}
relational_match:
  - {shape: rabbit, at: [0.5, 0.28], size: 0.35, shading: light}
  - {shape: rabbit, at: [0.5, 0.72], size: 0.35, mirrored: true, orientation: 180, shading: light}
object_match:
  - {shape: giraffe, at: [0.27, 0.5], size: 0.35, shading: light}
  - {shape: turtle, at: [0.73, 0.5], size: 0.35, shading: light}
