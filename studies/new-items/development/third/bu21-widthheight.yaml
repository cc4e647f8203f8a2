format: matrix-item/2
description: The third box is as wide as the first and as tall as the second.
tags: {kind: unusual}
matrix:
- - - {path: 'M0,0 H0.8 V0.2 H0 Z', size: 0.8, shading: grey}
  - - {path: 'M0,0 H0.2 V0.5 H0 Z', size: 0.5, shading: grey}
  - - {path: 'M0,0 H0.8 V0.5 H0 Z', size: 0.8, shading: grey}
- - - {path: 'M0,0 H0.2 V0.5 H0 Z', size: 0.5, shading: grey}
  - - {path: 'M0,0 H0.5 V0.8 H0 Z', size: 0.8, shading: grey}
  - - {path: 'M0,0 H0.2 V0.8 H0 Z', size: 0.8, shading: grey}
- - - {path: 'M0,0 H0.5 V0.8 H0 Z', size: 0.8, shading: grey}
  - - {path: 'M0,0 H0.8 V0.2 H0 Z', size: 0.8, shading: grey}
  - '?'
options:
- - {shape: square, size: 0.2, shading: grey}
- - {path: 'M0,0 H0.2 V0.8 H0 Z', size: 0.8, shading: grey}
- - {path: 'M0,0 H0.8 V0.2 H0 Z', size: 0.8, shading: grey}
- - {shape: square, size: 0.8, shading: grey}
- - {path: 'M0,0 H0.5 V0.2 H0 Z', size: 0.5, shading: grey}
- - {path: 'M0,0 H0.5 V0.8 H0 Z', size: 0.8, shading: grey}
answer: 5
