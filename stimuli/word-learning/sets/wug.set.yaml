format: stimulus-set/2
description: Two like animals with a different one between them.
word: wug
standards:
  - - {shape: mouse, at: [0.18, 0.5], size: 0.26, shading: light}
    - {shape: giraffe, at: [0.5, 0.5], size: 0.26, shading: light}
    - {shape: mouse, at: [0.82, 0.5], size: 0.26, shading: light}
  - - {shape: camel, at: [0.18, 0.5], size: 0.26, shading: light}
    - {shape: fish, at: [0.5, 0.5], size: 0.26, shading: light}
    - {shape: camel, at: [0.82, 0.5], size: 0.26, shading: light}
relational_match:
  - {shape: turtle, at: [0.18, 0.5], size: 0.26, shading: light}
  - {shape: dog, at: [0.5, 0.5], size: 0.26, shading: light}
  - {shape: turtle, at: [0.82, 0.5], size: 0.26, shading: light}
object_match:
  - {shape: mouse, at: [0.5, 0.28], size: 0.35, shading: light}
  - {shape: camel, at: [0.5, 0.72], size: 0.35, shading: light}
