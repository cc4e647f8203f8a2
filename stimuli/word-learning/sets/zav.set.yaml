format: stimulus-set/2
description: A large dark animal above a small white one of its kind.
word: zav
standards:
  - - {shape: dog, at: [0.5, 0.35], size: 0.5, shading: dark}
    - {shape: dog, at: [0.5, 0.8], size: 0.2, shading: white}
  - - {shape: mouse, at: [0.5, 0.35], size: 0.5, shading: dark}
    - {shape: mouse, at: [0.5, 0.8], size: 0.2, shading: white}
relational_match:
  - {shape: duck, at: [0.5, 0.35], size: 0.5, shading: dark}
  - {shape: duck, at: [0.5, 0.8], size: 0.2, shading: white}
object_match:
  - {shape: dog, at: [0.27, 0.5], size: 0.35, shading: light}
  - {shape: mouse, at: [0.73, 0.5], size: 0.35, shading: light}
