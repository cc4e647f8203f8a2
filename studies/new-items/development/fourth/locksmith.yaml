format: matrix-item/2
description: The second piece fits on the first to make the square in the third cell.
tags: {kind: unusual}
matrix:
- - {path: 'M0,0 V-1 H1 V-2 H2 V-3 H3 V-3 H4 V0 Z', size: 0.68, shading: grey}
  - {path: 'M0,0 V3 H1 V2 H2 V1 H3 V1 H4 V0 Z', size: 0.68, shading: grey}
  - {shape: square, size: 0.68, shading: grey}
- - {path: 'M0,0 V-3 H1 V-1 H2 V-1 H3 V-2 H4 V0 Z', size: 0.68, shading: grey}
  - {path: 'M0,0 V1 H1 V3 H2 V3 H3 V2 H4 V0 Z', size: 0.68, shading: grey}
  - {shape: square, size: 0.68, shading: grey}
- - {path: 'M0,0 V-2 H1 V-3 H2 V-1 H3 V-3 H4 V0 Z', size: 0.68, shading: grey}
  - '?'
  - {shape: square, size: 0.68, shading: grey}
options:
- {path: 'M0,0 V1 H1 V3 H2 V1 H3 V2 H4 V0 Z', size: 0.68, shading: grey}
- {path: 'M0,0 V3 H1 V1 H2 V3 H3 V2 H4 V0 Z', size: 0.68, shading: grey}
- {path: 'M0,0 V2 H1 V1 H2 V3 H3 V1 H4 V0 Z', size: 0.68, shading: grey}
- {path: 'M0,0 V2 H1 V3 H2 V1 H3 V3 H4 V0 Z', size: 0.68, shading: grey}
- {path: 'M0,0 V2 H1 V1 H2 V3 H3 V2 H4 V0 Z', size: 0.68, shading: grey}
- {path: 'M0,0 V2 H1 V3 H2 V1 H3 V2 H4 V0 Z', size: 0.68, shading: grey}
- {path: 'M0,0 V3 H1 V1 H2 V3 H3 V1 H4 V0 Z', size: 0.68, shading: grey}
- {path: 'M0,0 V1 H1 V3 H2 V1 H3 V3 H4 V0 Z', size: 0.68, shading: grey}
answer: 3
