format: matrix-item/2
description: The flag is mirrored left to right and turned a quarter clockwise, by turns.
tags: {kind: unusual}
series:
- - {shape: flag, size: 0.65, orientation: 0, mirrored: false, shading: grey}
- - {shape: flag, size: 0.65, orientation: 0, mirrored: true, shading: grey}
- - {shape: flag, size: 0.65, orientation: 90, mirrored: true, shading: grey}
- - {shape: flag, size: 0.65, orientation: 270, mirrored: false, shading: grey}
- - {shape: flag, size: 0.65, orientation: 0, mirrored: false, shading: grey}
- - {shape: flag, size: 0.65, orientation: 0, mirrored: true, shading: grey}
- - {shape: flag, size: 0.65, orientation: 90, mirrored: true, shading: grey}
- '?'
options:
- - {shape: flag, size: 0.65, orientation: 270, mirrored: true, shading: grey}
- - {shape: flag, size: 0.65, orientation: 90, mirrored: false, shading: grey}
- - {shape: flag, size: 0.65, orientation: 270, mirrored: false, shading: grey}
- - {shape: flag, size: 0.65, orientation: 90, mirrored: true, shading: grey}
- - {shape: flag, size: 0.65, orientation: 180, mirrored: false, shading: grey}
- - {shape: flag, size: 0.65, orientation: 0, mirrored: false, shading: grey}
- - {shape: flag, size: 0.65, orientation: 0, mirrored: true, shading: grey}
- - {shape: flag, size: 0.65, orientation: 180, mirrored: true, shading: grey}
answer: 3
