format: criteria/1
description: Shape, shading and size, each the same along a line or not.
axes: [row, column]
clip: 0.001  # how near a probability may come to 0 or 1

features:
  - name: shape distribution
    definition: No two figures have the same shape.
    criteria:
      - {when: {shape: all-different}, probability: 1.0}
      - {when: {shape: two-same}, probability: 0.5}
  - name: shading distribution
    definition: No two figures have the same shading.
    criteria:
      - {when: {shading: all-different}, probability: 1.0}
      - {when: {shading: two-same}, probability: 0.5}
  - name: size distribution
    definition: No two figures have the same size.
    criteria:
      - {when: {size: all-different}, probability: 1.0}
      - {when: {size: two-same}, probability: 0.5}
