# yaml-language-server: $schema=../../schemas/catalogue.schema.json
format: catalogue/1
description: For figures that were traced from pixels, whose measures are a little rough.

attributes:
  shape: {type: nominal, reads: "together(shape, path)", variety: 5}
  size: {type: ordinal, reads: drawn_size, tolerance: 0.025, variety: 6}
  orientation: {type: cyclic, reads: "cycle(orientation, period)", tolerance: 6, variety: 4}
  shading: {type: ordinal, reads: shading, tolerance: 0.25, variety: 5}
  colour: {type: nominal, reads: tint, variety: 4}
  number: {type: ordinal, reads: number, total: true, variety: 8, frees: [place-across, place-down, spread-across, spread-down]}
  place-across: {type: ordinal, reads: middle_x, tolerance: 0.05}
  place-down: {type: ordinal, reads: middle_y, tolerance: 0.05}
  spread-across: {type: ordinal, reads: spread_x, tolerance: 0.03}
  spread-down: {type: ordinal, reads: spread_y, tolerance: 0.03}
  stroke: {type: ordinal, reads: stroke, tolerance: 0.008, variety: 2}
  aspect: {type: ordinal, reads: aspect, tolerance: 0.05}

  figure:
    type: set
    reads: elements
    role: derived
    implies: [shape, size, aspect, orientation, mirrored, number, place-across, place-down, spread-across, spread-down, shading, colour, texture, line, stroke]
    tolerance: 0.025
    variety: 40
  edges:
    type: set
    reads: elements
    ignores: [shading, colour, texture, ink, stroke, line]
    role: derived
    implies: [shape, size, aspect, orientation, mirrored, number, place-across, place-down, spread-across, spread-down]
    tolerance: 0.025
    variety: 30
  ink-pattern:
    description: The places that are inked, whatever figures ink them.
    type: set
    reads: blot
    role: derived
    implies: [shape, size, aspect, orientation, mirrored, number, place-across, place-down, spread-across, spread-down, shading, stroke]
    tolerance: 0.03
    variety: 40
  upper-ink: {type: nominal, reads: upper_blot, role: derived, implies: [shape], tolerance: 0.03, variety: 10}
  lower-ink: {type: nominal, reads: lower_blot, role: derived, implies: [shape], tolerance: 0.03, variety: 10}
  layout: {type: set, reads: places_only, role: derived, implies: [place-across, place-down, spread-across, spread-down], tolerance: 0.04, variety: 12}
  arrangement:
    description: The outlines as they stand to each other, whatever their size and wherever they all lie.
    type: set
    reads: arrangement
    role: derived
    implies: [shape, orientation, mirrored, spread-across, spread-down]
    tolerance: 0.02
    variety: 10
  posture:
    description: The arrangement as seen from the middle of the cell.
    type: nominal
    reads: posture
    role: derived
    implies: [shape, orientation, mirrored, spread-across, spread-down]
    tolerance: 0.02
    variety: 4
  direction: {type: cyclic, reads: direction, role: derived, implies: [place-across, place-down], tolerance: 10, variety: 6}
  tilt: {type: cyclic, reads: "cycle(orientation, period, 90)", role: derived, implies: [orientation], tolerance: 6, variety: 2}
  reach: {type: ordinal, reads: "-log(max(reach, 0.001), 0.66)", role: derived, implies: [size], tolerance: 0.3}
  width: {type: ordinal, reads: width, role: derived, implies: [size, aspect, spread-across], tolerance: 0.025, variety: 10}
  height: {type: ordinal, reads: height, role: derived, implies: [size, aspect, spread-down], tolerance: 0.025, variety: 10}
  inked-area: {type: ordinal, reads: inked, role: derived, implies: [size, number, shading], tolerance: 0.012, variety: 8}
  symmetry: {type: ordinal, reads: 360 / period, role: derived, implies: [shape], variety: 6}
  dents: {type: ordinal, reads: dents, role: derived, implies: [shape], variety: 8}
  nesting: {description: "The shapes, the largest first.", type: nominal, reads: nesting, role: derived, implies: [shape, number], variety: 12}
  corners: {type: ordinal, reads: corners, role: derived, implies: [shape], variety: 8}

  ink: null
  parts: null
  pose: null
  bearing: null
  length: null
  gaps: null

rules:
  growth:
    types: [ordinal]
    parameters: {way: {grows: 1, dwindles: -1}}
    holds: ["(b - a) / abs(b - a) = way and (c - b) / abs(c - b) = way", b != a, c != b]
    says: $way
    cost: 1.5
  repetition: {holds: [c = b, b != a], says: ends as it is in the middle, cost: 2}
  inside-out: {types: [nominal], holds: [b = reversed(a), b != a], says: is reversed, cost: 1}
  # Where a turn and a mirror image both fit, people see the mirror image.
  rotation:
    types: [set]
    parameters: {angle: [90, -90, 180, 45, -45, 135, -135, 120, -120]}
    holds: "b = turned(a, angle)"
    says: turns by $angle degrees
    cost: 1
  change: null
  movement: null
  shift: null
  slide: null

components:
  - {by: shape}
  - {by: "together(shading, tint, texture)"}
  - {rank: -drawn_size, names: [outer, inner]}
  - {by: region}
  - {by: remoteness}
  - {rank: x, names: [left, right]}
  - {rank: y, names: [upper, lower]}
