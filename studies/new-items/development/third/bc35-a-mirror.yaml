format: matrix-item/2
description: The figure is mirrored left to right.
tags: {kind: classic}
analogy:
- - {shape: flag, size: 0.65, shading: grey, orientation: 0}
- - {shape: flag, size: 0.65, shading: grey, orientation: 0, mirrored: true}
- - {shape: ell, size: 0.65, shading: black, orientation: 0}
- '?'
options:
- - {shape: ell, size: 0.65, shading: black, orientation: 0}
- - {shape: ell, size: 0.65, shading: black, orientation: 180}
- - {shape: ell, size: 0.65, shading: grey, orientation: 0, mirrored: true}
- - {shape: ell, size: 0.65, shading: black, orientation: 180, mirrored: true}
- - {shape: ell, size: 0.65, shading: grey, orientation: 180}
- - {shape: ell, size: 0.65, shading: black, orientation: 0, mirrored: true}
- - {shape: ell, size: 0.65, shading: grey, orientation: 0}
- - {shape: ell, size: 0.65, shading: grey, orientation: 180, mirrored: true}
answer: 6
