format: stimulus-set/2
description: A dark animal to the left of a white one of its kind.
word: fep
standards:
  - - {shape: cat, at: [0.27, 0.5], size: 0.35, shading: dark}
    - {shape: cat, at: [0.73, 0.5], size: 0.35, shading: white}
  - - {shape: snail, at: [0.27, 0.5], size: 0.35, shading: dark}
    - {shape: snail, at: [0.73, 0.5], size: 0.35, shading: white}
relational_match:
  - {shape: elephant, at: [0.27, 0.5], size: 0.35, shading: dark}
  - {shape: elephant, at: [0.73, 0.5], size: 0.35, shading: white}
object_match:
  - {shape: cat, at: [0.5, 0.28], size: 0.35, shading: light}
  - {shape: snail, at: [0.5, 0.72], size: 0.35, shading: light}
