# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: Each column repeats one figure.
source: ravenspec
structure: A2
defaults: {shading: light}
matrix:
  - [{shape: kite}, {shape: square}, {shape: trapezoid}]
  - [{shape: kite}, {shape: square}, {shape: trapezoid}]
  - [{shape: kite}, {shape: square}, "?"]
options:
  - {shape: trapezoid, orientation: 90}
  - {shape: trapezoid, shading: white}
  - {shape: trapezoid, shading: white, orientation: 90}
  - {shape: kite}
  - {shape: kite, orientation: 90}
  - {shape: trapezoid}
  - {shape: kite, shading: white}
  - {shape: kite, shading: white, orientation: 90}
answer: 6
