# yaml-language-server: $schema=../../schemas/catalogue.schema.json
format: catalogue/1
description: For figures that were traced from pixels, whose measures are a little rough.
noise: 0.005

attributes:
  # A measure that merely goes with the shape tells of the tracing, and needs no rule of its own.
  shape: {type: nominal, reads: "together(shape, path)", frees: [aspect, size, stroke, line], variety: 16}
  size: {type: ordinal, reads: "-log(max(drawn_size, 0.001), 0.66)", tolerance: 0.2}
  length: {type: ordinal, reads: drawn_size, tolerance: 0.025, role: derived, implies: [size]}
  orientation: {type: cyclic, reads: "cycle(orientation, period)", tolerance: 6}
  shading: {type: ordinal, reads: shading, tolerance: 0.25}
  colour: {type: nominal, reads: tint}
  stroke: {type: ordinal, reads: stroke, tolerance: 0.008}
  aspect: {type: ordinal, reads: aspect, tolerance: 0.05}
  layout: {type: set, reads: places, implies: [number], factors: [[place-across, place-down, spread-across, spread-down], [anchor]], tolerance: 0.04}
  place-across: {type: ordinal, reads: middle_x, tolerance: 0.04, role: derived, implies: [layout]}
  place-down: {type: ordinal, reads: middle_y, tolerance: 0.04, role: derived, implies: [layout]}
  direction: {type: cyclic, reads: direction, role: derived, implies: [layout], tolerance: 10}
  spread-across: {type: ordinal, reads: spread_x, tolerance: 0.03, role: derived, implies: [layout]}
  spread-down: {type: ordinal, reads: spread_y, tolerance: 0.03, role: derived, implies: [layout]}

  figure:
    type: set
    reads: elements
    role: derived
    implies: [layout, number, shape, size, aspect, orientation, mirrored, shading, colour, texture, line, stroke]
    tolerance: 0.025
  edges:
    type: set
    reads: elements
    ignores: [shading, colour, texture, ink, stroke, line]
    role: derived
    implies: [layout, number, shape, size, aspect, orientation, mirrored]
    tolerance: 0.025
  ink-pattern:
    description: The places that are inked, whatever figures ink them.
    type: set
    reads: blot
    role: derived
    implies: [layout, number, shape, size, aspect, orientation, mirrored, shading, stroke]
    tolerance: 0.03
  arrangement:
    description: The outlines as they stand to each other, whatever their size and wherever they all lie.
    type: set
    reads: arrangement
    role: derived
    implies: [shape, orientation, mirrored]
    tolerance: 0.02
  reach: {type: ordinal, reads: "-log(max(reach, 0.001), 0.66)", role: derived, implies: [size], tolerance: 0.3}
  width: {type: ordinal, reads: width, role: derived, implies: [size, aspect], tolerance: 0.025}
  height: {type: ordinal, reads: height, role: derived, implies: [size, aspect], tolerance: 0.025}
  inked-area: {type: ordinal, reads: inked, role: derived, implies: [size, number, shading], tolerance: 0.012}
  symmetry: null
  dents: {type: ordinal, reads: dents, role: derived, implies: [shape]}

  # Not searched, but an item may declare a rule for them.
  upper-ink: {type: nominal, reads: upper_blot, role: ignored, tolerance: 0.03}
  lower-ink: {type: nominal, reads: lower_blot, role: ignored, tolerance: 0.03}
  posture: {type: nominal, reads: posture, role: ignored, tolerance: 0.02}
  nesting: {description: "The shapes, the largest first.", type: nominal, reads: nesting, role: ignored}

  ink: null
  bearing: null

rules:
  distribution-of-three:
    parameters: {values: "together(a, b, c)"}
    holds: [a in values, b in values, c in values, b != a, c != a, c != b]
    says: takes each of three values once
    cost: 2
  growth:
    types: [ordinal]
    parameters: {way: {grows: 1, dwindles: -1}}
    holds: ["(b - a) / abs(b - a) = way and (c - b) / abs(c - b) = way", b != a, c != b]
    says: $way
    cost: 2
  repetition: {holds: [c = b, b != a], says: ends as it is in the middle, inferred: false}
  inside-out: {types: [nominal], holds: [b = reversed(a), b != a], says: is reversed, inferred: false}
  # Where a turn and a mirror image both fit, people see the mirror image.
  reflection:
    types: [set]
    parameters: {axis: {left to right: 0, top to bottom: 90, in the rising diagonal: 45, in the falling diagonal: 135}}
    holds: "b = reflected(a, axis)"
    somewhere: b != a
    says: is mirrored $axis
    cost: 0
  rotation:
    types: [set]
    parameters: {angle: [90, -90, 180, 45, -45, 135, -135, 120, -120]}
    holds: "b = turned(a, angle)"
    somewhere: b != a
    says: turns by $angle degrees
    cost: 1

components:
  - {by: "together(shape, path)"}
  - {by: "together(shading, tint, texture)"}
  - {rank: -drawn_size, names: [outer, inner]}
  - {by: region}
  - {by: remoteness}
  - {rank: x, names: [left, right]}
  - {rank: y, names: [upper, lower]}
  - {rank: orientation, names: [leading, trailing]}
  - {by: orientation}

# Set by hand. The standard costs are learned from items that mostly run along rows, whereas
# published tests use columns and diagonals as readily, and seldom link two attributes.
costs:
  row: 0
  column: 0.5
  rising-diagonal: 1.5
  falling-diagonal: 1.5
  row-and-column: 2
  split: 4.5
  even-split: 0.5
  link: 0.8
  cell: 0.4
