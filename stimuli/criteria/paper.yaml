# yaml-language-server: $schema=../../schemas/criteria.schema.json
format: criteria/1
description: Tables 1 and 2 of Mekik, Sun and Dai (2018).
axes: [row, column]
clip: 0.001
features:
  - name: constant
    definition: The three figures are the same.
    criteria:
      - {when: {figure: all-same}, probability: 1.0}
      - {when: {figure: two-same}, probability: 0.5}
  - name: shape distribution
    definition: No two figures have the same shape.
    criteria:
      - {when: {shape: all-different}, probability: 1.0}
      - {when: {shape: two-same}, probability: 0.5}
  - name: shading increments
    definition: The figures darken or lighten by equal steps.
    criteria:
      - {when: {shading: even-steps}, probability: 1.0}
      - {when: {shading: monotonic}, probability: 0.5}
  - name: shading distribution
    definition: No two figures have the same shading.
    criteria:
      - {when: {shading: all-different}, probability: 1.0}
      - {when: {shading: two-same}, probability: 0.5}
  - name: orientation increments
    definition: The figures turn by equal angles.
    criteria:
      - {when: {orientation: even-steps}, probability: 1.0}
      - {when: {orientation: monotonic}, probability: 0.5}
  - name: orientation distribution
    definition: No two figures have the same orientation.
    criteria:
      - {when: {orientation: all-different}, probability: 1.0}
      - {when: {orientation: two-same}, probability: 0.5}
  - name: size increments
    definition: The figures grow or shrink by equal factors.
    criteria:
      - {when: {size: even-steps}, probability: 1.0}
      - {when: {size: monotonic}, probability: 0.5}
  - name: size distribution
    definition: No two figures have the same size.
    criteria:
      - {when: {size: all-different}, probability: 1.0}
      - {when: {size: two-same}, probability: 0.5}
  - name: numerosity increments
    definition: The number of copies rises or falls by equal steps.
    criteria:
      - {when: {number: even-steps}, probability: 1.0}
      - {when: {number: monotonic}, probability: 0.5}
  - name: numerosity distribution
    definition: No two figures have the same numerosity.
    criteria:
      - {when: {number: all-different}, probability: 1.0}
      - {when: {number: two-same}, probability: 0.5}
  - name: edgewise AND
    definition: The third figure has the edges that are in both of the first two.
    criteria:
      - {when: {edges: and}, probability: 1.0}
      - {when: {edges: partly-and}, probability: 0.5}
  - name: edgewise XOR
    definition: The third figure has the edges that are in just one of the first two.
    criteria:
      - {when: {edges: xor}, probability: 1.0}
      - {when: {edges: partly-xor}, probability: 0.5}
  - name: edgewise OR
    definition: The third figure has the edges that are in either of the first two.
    criteria:
      - {when: {edges: or}, probability: 1.0}
      - {when: {edges: partly-or}, probability: 0.5}
