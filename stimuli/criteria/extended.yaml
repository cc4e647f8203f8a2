# yaml-language-server: $schema=../../schemas/criteria.schema.json
format: criteria/1
description: >
  Regularities along rows, columns and both wrapped diagonals. One that holds is certain, and one
  that does not is left in doubt. Relative entropy is asymmetric, so an option pays heavily for
  breaking a regularity of the matrix and little for adding one by accident.
axes: [row, column, rising-diagonal, falling-diagonal]
clip: 0.0001
features:
  - name: same figure
    definition: The three cells look the same.
    criteria: [{when: {figure: all-same}, probability: 1.0}]
    otherwise: 0.5
  - name: same shape
    definition: The figures have one shape.
    criteria: [{when: {shape: all-same, parts: single}, probability: 1.0}]
    otherwise: 0.5
  - name: different shapes
    definition: No two figures have the same shape.
    axes: [row, column]
    criteria: [{when: {shape: all-different, parts: single}, probability: 1.0}]
    otherwise: 0.5
  - name: same shading
    definition: The figures have one shading.
    criteria: [{when: {shading: all-same}, probability: 1.0}]
    otherwise: 0.5
  - name: different shadings
    definition: No two figures have the same shading.
    axes: [row, column]
    criteria: [{when: {shading: all-different, parts: single}, probability: 1.0}]
    otherwise: 0.5
  - name: shading progression
    definition: From cell to cell, the shading changes by equal steps.
    axes: [row, column]
    criteria: [{when: {shading: even-steps, parts: single}, probability: 1.0}]
    otherwise: 0.5
  - name: same orientation
    definition: The figures have one orientation.
    criteria: [{when: {orientation: all-same, parts: single}, probability: 1.0}]
    otherwise: 0.5
  - name: same tilt
    definition: The figures have one orientation, but for quarter turns.
    criteria: [{when: {tilt: all-same, parts: single}, probability: 1.0}]
    otherwise: 0.5
  - name: different orientations
    definition: No two figures have the same orientation.
    criteria:
      - {when: {orientation: all-different, parts: single}, probability: 1.0}
      # Two quarter turns bring a rectangle back to where it began.
      - {when: {orientation: even-steps, parts: single}, probability: 1.0}
    otherwise: 0.5
  - name: evenly spaced orientations
    definition: In some order, the orientations are equal steps apart.
    axes: [row, column]
    criteria: [{when: {orientation: evenly-spaced, parts: single}, probability: 1.0}]
    otherwise: 0.5
  - name: orientation progression
    definition: From cell to cell, the orientation changes by equal steps.
    axes: [row, column]
    criteria: [{when: {orientation: even-steps, parts: single}, probability: 1.0}]
    otherwise: 0.5
  - name: same size
    definition: The figures have one size.
    criteria: [{when: {size: all-same, parts: single}, probability: 1.0}]
    otherwise: 0.5
  - name: different sizes
    definition: No two figures have the same size.
    axes: [row, column]
    criteria: [{when: {size: all-different, parts: single}, probability: 1.0}]
    otherwise: 0.5
  - name: evenly spaced sizes
    definition: In some order, the sizes are equal steps apart.
    criteria: [{when: {size: evenly-spaced, parts: single}, probability: 1.0}]
    otherwise: 0.5
  - name: size progression
    definition: From cell to cell, the size changes by equal steps.
    axes: [row, column]
    criteria: [{when: {size: even-steps, parts: single}, probability: 1.0}]
    otherwise: 0.5
  - name: same number
    definition: The figures have one number.
    criteria: [{when: {number: all-same}, probability: 1.0}]
    otherwise: 0.5
  - name: different numbers
    definition: No two figures have the same number.
    axes: [row, column]
    criteria: [{when: {number: all-different, parts: single}, probability: 1.0}]
    otherwise: 0.5
  - name: evenly spaced numbers
    definition: In some order, the numbers are equal steps apart.
    axes: [row, column]
    criteria: [{when: {number: evenly-spaced, parts: single}, probability: 1.0}]
    otherwise: 0.5
  - name: number progression
    definition: From cell to cell, the number changes by equal steps.
    axes: [row, column]
    criteria: [{when: {number: even-steps, parts: single}, probability: 1.0}]
    otherwise: 0.5
  - name: layout
    definition: The copies stand in the same places in each cell, or else fill their grid by rows.
    axes: [row, column]
    values: [same places, filled by rows]
    criteria:
      - {when: {layout: all-same}, probability: {same places: 1.0}}
      - {when: {layout: by-rows}, probability: {filled by rows: 1.0}}
    otherwise: {same places: 0.25, filled by rows: 0.25}
  - name: edgewise AND
    definition: The third figure has the edges that are in both of the first two.
    axes: [row, column]
    criteria: [{when: {edges: and}, probability: 1.0}]
    otherwise: 0.25
  - name: edgewise XOR
    definition: The third figure has the edges that are in just one of the first two.
    axes: [row, column]
    criteria: [{when: {edges: xor}, probability: 1.0}]
    otherwise: 0.25
  - name: edgewise OR
    definition: The third figure has the edges that are in either of the first two.
    axes: [row, column]
    criteria: [{when: {edges: or}, probability: 1.0}]
    otherwise: 0.25
