format: matrix-item/2
description: The arrow turns 45 degrees anticlockwise while its shade alternates.
tags: {kind: classic}
series:
- - {shape: arrow, size: 0.65, shading: black, orientation: 90}
- - {shape: arrow, size: 0.65, shading: white, orientation: 45}
- - {shape: arrow, size: 0.65, shading: black, orientation: 0}
- - {shape: arrow, size: 0.65, shading: white, orientation: 315}
- - {shape: arrow, size: 0.65, shading: black, orientation: 270}
- '?'
options:
- - {shape: arrow, size: 0.65, shading: white, orientation: 180}
- - {shape: arrow, size: 0.65, shading: black, orientation: 270}
- - {shape: arrow, size: 0.65, shading: white, orientation: 135}
- - {shape: arrow, size: 0.65, shading: black, orientation: 225}
- - {shape: arrow, size: 0.65, shading: white, orientation: 270}
- - {shape: arrow, size: 0.65, shading: black, orientation: 135}
- - {shape: arrow, size: 0.65, shading: white, orientation: 225}
- - {shape: arrow, size: 0.65, shading: black, orientation: 180}
answer: 7
