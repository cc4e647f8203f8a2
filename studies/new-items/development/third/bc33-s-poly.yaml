format: matrix-item/2
description: The polygon loses a side each time while its shade alternates.
tags: {kind: classic}
series:
- - {shape: octagon, size: 0.7, shading: white}
- - {shape: heptagon, size: 0.7, shading: grey}
- - {shape: hexagon, size: 0.7, shading: white}
- - {shape: pentagon, size: 0.7, shading: grey}
- '?'
options:
- - {shape: pentagon, size: 0.7, shading: grey}
- - {shape: square, size: 0.7, shading: white}
- - {shape: square, size: 0.7, shading: grey}
- - {shape: equilateral, size: 0.7, shading: grey}
- - {shape: pentagon, size: 0.7, shading: white}
- - {shape: equilateral, size: 0.7, shading: white}
answer: 2
