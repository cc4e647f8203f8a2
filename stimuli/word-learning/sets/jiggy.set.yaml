format: stimulus-set/2
description: An animal above another just like it. The standards are those of the paper's Table 1.
word: jiggy
standards:
  - - {shape: elephant, at: [0.5, 0.28], size: 0.35, shading: light}
    - {shape: elephant, at: [0.5, 0.72], size: 0.35, shading: light}
  - - {shape: dog, at: [0.5, 0.28], size: 0.35, shading: light}
    - {shape: dog, at: [0.5, 0.72], size: 0.35, shading: light}
relational_match:
  - {shape: cat, at: [0.5, 0.28], size: 0.35, shading: light}
  - {shape: cat, at: [0.5, 0.72], size: 0.35, shading: light}
object_match:
  - {shape: elephant, at: [0.27, 0.5], size: 0.35, shading: light}
  - {shape: dog, at: [0.73, 0.5], size: 0.35, shading: light}
