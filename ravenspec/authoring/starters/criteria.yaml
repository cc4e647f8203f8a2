# The features that are read off each row and column of a matrix. The option whose row and column
# have the features of the others is chosen.
# Try them: ravenspec solve ITEM --model labels --criteria FILE
format: criteria/1
description: Shape, shading and size, each the same along a line or not.
axes: [row, column]
clip: 0.001  # how near a probability may come to 0 or 1

# For each feature, the first criterion that holds gives its probability; otherwise it is absent.
#   about      figure, shape, shading, orientation, tilt, size, number, layout, parts, edges
#   relations  all-same, two-same, all-different; on a scale also even-steps, monotonic, rising,
#              falling; for edges also and, or, xor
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
