format: matrix-item/2
description: Two shapes come to overlap.
shapes:
  pentagon: M0,0 95,69 59,181 -59,181 -95,69 Z
  rectangle: {shape: rectangle, aspect: 2}
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - - {shape: circle, size: 0.36, at: [0.26, 0.5], shading: white}
    - {shape: square, size: 0.36, at: [0.74, 0.5], shading: white}
  - - {shape: circle, size: 0.36, at: [0.4, 0.5], shading: white}
    - {shape: square, size: 0.36, at: [0.6, 0.5], shading: white}
  - - {shape: pentagon, size: 0.36, at: [0.26, 0.51819], shading: white}
    - {shape: rectangle, size: 0.36, at: [0.74, 0.5], shading: white}
options:
  - - {shape: pentagon, size: 0.7, at: [0.5, 0.5353694], shading: white}
    - {shape: rectangle, size: 0.3, shading: white}
  - - {shape: pentagon, size: 0.36, at: [0.4, 0.51819], shading: white}
    - {shape: rectangle, size: 0.36, at: [0.6, 0.5], shading: white}
  - - {shape: pentagon, size: 0.36, at: [0.5, 0.27819], shading: white}
    - {shape: rectangle, size: 0.36, at: [0.5, 0.74], shading: white}
  - - {shape: rectangle, size: 0.36, at: [0.26, 0.5], shading: white}
    - {shape: pentagon, size: 0.36, at: [0.74, 0.51819], shading: white}
  - - {shape: pentagon, size: 0.36, at: [0.4, 0.51819], shading: white}
    - {shape: circle, size: 0.36, at: [0.6, 0.5], shading: white}
answer: 2
