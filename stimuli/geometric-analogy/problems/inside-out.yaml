format: matrix-item/2
description: The inner and outer shapes change places.
shapes:
  pentagon: M0,0 95,69 59,181 -59,181 -95,69 Z
  cross: M1,3 2,3 2,2 3,2 3,1 2,1 2,0 1,0 1,1 0,1 0,2 1,2 Z
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - - {shape: square, size: 0.7, shading: white}
    - {shape: circle, size: 0.2, shading: white}
  - - {shape: circle, size: 0.7, shading: white}
    - {shape: square, size: 0.2, shading: white}
  - - {shape: pentagon, size: 0.7, at: [0.5, 0.5353694], shading: white}
    - {shape: cross, size: 0.2, shading: white}
options:
  - - {shape: cross, size: 0.7, shading: white}
    - {shape: cross, size: 0.2, shading: white}
  - - {shape: cross, size: 0.7, shading: white}
    - {shape: pentagon, size: 0.2, at: [0.5, 0.5101055], shading: white}
  - - {shape: cross, size: 0.3, at: [0.26, 0.5], shading: white}
    - {shape: pentagon, size: 0.3, at: [0.74, 0.5151583], shading: white}
  - - {shape: pentagon, size: 0.7, at: [0.5, 0.5353694], shading: white}
    - {shape: cross, size: 0.2, shading: white}
  - - {shape: circle, size: 0.7, shading: white}
    - {shape: pentagon, size: 0.2, at: [0.5, 0.5101055], shading: white}
answer: 2
