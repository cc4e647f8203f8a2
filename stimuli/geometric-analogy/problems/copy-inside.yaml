format: matrix-item/2
description: A small copy appears inside.
shapes:
  pentagon: M0,0 95,69 59,181 -59,181 -95,69 Z
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - {shape: square, size: 0.7, shading: white}
  - - {shape: square, size: 0.7, shading: white}
    - {shape: square, size: 0.2, shading: white}
  - {shape: pentagon, size: 0.7, at: [0.5, 0.5353694], shading: white}
options:
  - - {shape: pentagon, size: 0.3, at: [0.26, 0.5151583], shading: white}
    - {shape: pentagon, size: 0.3, at: [0.74, 0.5151583], shading: white}
  - - {shape: pentagon, size: 0.7, at: [0.5, 0.5353694], shading: white}
    - {shape: pentagon, size: 0.2, at: [0.5, 0.5101055], shading: white}
  - - {shape: pentagon, size: 0.7, at: [0.5, 0.5353694], shading: white}
    - {shape: square, size: 0.2, shading: white}
  - - {shape: square, size: 0.7, shading: white}
    - {shape: pentagon, size: 0.2, at: [0.5, 0.5101055], shading: white}
  - {shape: pentagon, size: 0.2, at: [0.5, 0.5101055], shading: white}
answer: 2
