format: matrix-item/2
description: The figure turns a quarter clockwise.
tags: {kind: classic}
analogy:
- - {shape: arrow, size: 0.65, shading: white, orientation: 0}
- - {shape: arrow, size: 0.65, shading: white, orientation: 90}
- - {shape: tee, size: 0.65, shading: grey, orientation: 90}
- '?'
options:
- - {shape: tee, size: 0.65, shading: white, orientation: 90}
- - {shape: tee, size: 0.65, shading: grey, orientation: 270}
- - {shape: tee, size: 0.65, shading: grey, orientation: 0}
- - {shape: tee, size: 0.65, shading: white, orientation: 270}
- - {shape: tee, size: 0.65, shading: grey, orientation: 90}
- - {shape: tee, size: 0.65, shading: grey, orientation: 180}
- - {shape: tee, size: 0.65, shading: white, orientation: 0}
- - {shape: tee, size: 0.65, shading: white, orientation: 180}
answer: 6
