format: stimulus-set/2
description: Two animals of one kind, face to face.
word: blicket
standards:
  - - {shape: pig, at: [0.27, 0.5], size: 0.35, shading: light}
    - {shape: pig, at: [0.73, 0.5], size: 0.35, mirrored: true, shading: light}
  - - {shape: duck, at: [0.27, 0.5], size: 0.35, shading: light}
    - {shape: duck, at: [0.73, 0.5], size: 0.35, mirrored: true, shading: light}
relational_match:
  - {shape: camel, at: [0.27, 0.5], size: 0.35, shading: light}
  - {shape: camel, at: [0.73, 0.5], size: 0.35, mirrored: true, shading: light}
object_match:
  - {shape: pig, at: [0.5, 0.28], size: 0.35, shading: light}
  - {shape: duck, at: [0.5, 0.72], size: 0.35, shading: light}
