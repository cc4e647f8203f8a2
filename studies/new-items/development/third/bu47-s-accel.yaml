format: matrix-item/2
description: The arrow turns 45 degrees further at each step than at the last.
tags: {kind: unusual}
series:
- - {shape: arrow, size: 0.65, shading: black, orientation: 0}
- - {shape: arrow, size: 0.65, shading: black, orientation: 45}
- - {shape: arrow, size: 0.65, shading: black, orientation: 135}
- - {shape: arrow, size: 0.65, shading: black, orientation: 270}
- - {shape: arrow, size: 0.65, shading: black, orientation: 90}
- '?'
options:
- - {shape: arrow, size: 0.65, shading: black, orientation: 45}
- - {shape: arrow, size: 0.65, shading: black, orientation: 0}
- - {shape: arrow, size: 0.65, shading: black, orientation: 135}
- - {shape: arrow, size: 0.65, shading: black, orientation: 270}
- - {shape: arrow, size: 0.65, shading: black, orientation: 90}
- - {shape: arrow, size: 0.65, shading: black, orientation: 180}
- - {shape: arrow, size: 0.65, shading: black, orientation: 225}
- - {shape: arrow, size: 0.65, shading: black, orientation: 315}
answer: 8
