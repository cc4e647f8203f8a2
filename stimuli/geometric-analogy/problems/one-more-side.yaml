format: matrix-item/2
description: The shape gains a side.
shapes:
  triangle: {shape: triangle, aspect: 1.149425}
  pentagon: M0,0 95,69 59,181 -59,181 -95,69 Z
  hexagon: M0,0 87,50 87,150 0,200 -87,150 -87,50 Z
defaults: {shading: 1.74, stroke: 0.01}
analogy:
  - {shape: triangle, size: 0.5}
  - {shape: square, size: 0.5}
  - {shape: pentagon, size: 0.5, at: [0.5, 0.5252639]}
options:
  - {shape: hexagon, size: 0.5}
  - {shape: triangle, size: 0.5}
  - {shape: circle, size: 0.5}
  - {shape: pentagon, size: 0.5, at: [0.5, 0.5252639]}
  - {shape: square, size: 0.5}
answer: 1
