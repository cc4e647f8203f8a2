format: matrix-item/2
description: The figure shrinks steadily while shape and shade alternate.
tags: {kind: classic}
series:
- - {shape: square, size: 0.85, shading: grey}
- - {shape: circle, size: 0.7, shading: black}
- - {shape: square, size: 0.55, shading: grey}
- - {shape: circle, size: 0.4, shading: black}
- '?'
options:
- - {shape: circle, size: 0.25, shading: black}
- - {shape: circle, size: 0.55, shading: grey}
- - {shape: square, size: 0.55, shading: grey}
- - {shape: square, size: 0.25, shading: grey}
- - {shape: circle, size: 0.25, shading: grey}
- - {shape: square, size: 0.55, shading: black}
- - {shape: square, size: 0.25, shading: black}
- - {shape: circle, size: 0.55, shading: black}
answer: 4
