format: matrix-item/2
description: The figure moves anticlockwise round the corners while two shapes alternate.
tags: {kind: classic}
series:
- - {shape: heart, size: 0.26, shading: black, at: top-left}
- - {shape: diamond, size: 0.26, shading: black, at: bottom-left}
- - {shape: heart, size: 0.26, shading: black, at: bottom-right}
- - {shape: diamond, size: 0.26, shading: black, at: top-right}
- - {shape: heart, size: 0.26, shading: black, at: top-left}
- '?'
options:
- - {shape: heart, size: 0.26, shading: black, at: top-left}
- - {shape: heart, size: 0.26, shading: black, at: top-right}
- - {shape: diamond, size: 0.26, shading: black, at: top-left}
- - {shape: heart, size: 0.26, shading: black, at: bottom-left}
- - {shape: heart, size: 0.26, shading: black, at: bottom-right}
- - {shape: diamond, size: 0.26, shading: black, at: bottom-right}
- - {shape: diamond, size: 0.26, shading: black, at: bottom-left}
- - {shape: diamond, size: 0.26, shading: black, at: top-right}
answer: 7
