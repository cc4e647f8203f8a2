# yaml-language-server: $schema=../../schemas/catalogue.schema.json
format: catalogue/1
description: The attributes and rules of the classic matrix tests.
extends: null

attributes:
  figure:
    description: The whole cell or component, as it looks.
    type: set
    reads: elements
    role: derived
    implies: [layout, number, shape, aspect, shading, colour, texture, line, ink, stroke, orientation, mirrored, size]
    tolerance: 0.01
  shape:
    description: The kind of outline.
    type: nominal
    sets: shape
    reads: together(shape, path)
    frees: [aspect]
    variety: 16
  shading:
    description: The grey of the fill, from white (0) to black (5).
    type: ordinal
    sets: shading
    scale: [white, pale, light, grey, dark, black]
    reads: shading
    tolerance: 0.1
  orientation:
    description: The angle, as far as symmetry lets it be seen.
    type: cyclic
    sets: orientation
    scale: [0, 45, 90, 135, 180, 225, 270, 315]
    reads: cycle(orientation, period)
    tolerance: 1
  tilt:
    description: The angle without quarter turns.
    type: cyclic
    reads: cycle(orientation, period, 90)
    tolerance: 1
    role: ignored
  size:
    description: The longer side as drawn. A step is a factor of 0.66.
    type: ordinal
    sets: size
    scale: [minute, tiny, small, medium, large]
    reads: -log(max(drawn_size, 0.001), 0.66)
    tolerance: 0.1
  number:
    description: How many copies there are, of all figures together.
    type: ordinal
    sets: number
    scale: [1, 2, 3, 4, 5, 6, 7, 8, 9]
    reads: number
    total: true
    frees: [layout]
  layout:
    description: The places that hold a copy.
    type: set
    sets: positions
    reads: places
    implies: [number]
    factors: [[place-across, place-down], [direction, distance], [anchor]]
    tolerance: 0.01
  parts:
    description: How many figures are overlaid, however many copies each has.
    type: ordinal
    reads: "1"
    total: true
    role: ignored
  edges:
    description: The outlines, each taken whole, whatever fills them.
    type: set
    reads: elements
    ignores: [shading, colour, texture]
    role: derived
    implies: [layout, number, shape, aspect, line, ink, stroke, orientation, mirrored, size]
    tolerance: 0.01
  colour: {type: nominal, sets: colour, reads: colour}
  texture: {type: nominal, sets: texture, reads: texture}
  line: {type: nominal, sets: line, reads: line}
  ink: {type: nominal, sets: ink, reads: ink}
  stroke: {type: ordinal, sets: stroke, reads: stroke, tolerance: 0.002}
  aspect: {type: ordinal, sets: aspect, reads: aspect, tolerance: 0.02}
  mirrored: {type: nominal, sets: mirrored, scale: [false, true], reads: mirrored}

  # Other ways to read those above.
  pose:
    description: Each outline as it is turned and mirrored, whatever its size, place and fill.
    type: set
    reads: elements
    ignores: [size, position, shading, colour, texture, line, ink, stroke]
    role: derived
    implies: [orientation, mirrored, shape, aspect]
    tolerance: 0.01
  bearing:
    description: The angle as its author gave it, who may call a wide ellipse upright.
    type: cyclic
    reads: cycle(declared_orientation, period)
    tolerance: 1
    role: derived
    implies: [orientation]
  length:
    description: The longer side as drawn. A step is an amount.
    type: ordinal
    reads: drawn_size
    tolerance: 0.01
    role: derived
    implies: [size]
  place-across: {type: ordinal, reads: middle_x, tolerance: 0.01, role: derived, implies: [layout]}
  place-down: {type: ordinal, reads: middle_y, tolerance: 0.01, role: derived, implies: [layout]}
  direction:
    description: Which way the figures lie from the middle of the cell.
    type: cyclic
    reads: direction
    tolerance: 2
    role: derived
    implies: [layout]
  distance: {description: From the middle of the cell., type: ordinal, reads: distance, tolerance: 0.02, role: ignored}
  presence: {description: "Whether there is any figure, for a component of some columns only.", type: nominal, reads: presence, role: derived}
  anchor:
    description: The point about which copies are counted out.
    type: nominal
    reads: anchor
    tolerance: 0.02
    role: derived
  hue:
    description: The place on the painter's colour wheel.
    type: cyclic
    sets: colour
    scale: [red, orange, yellow, green, blue, purple]
    reads: cycle(pigment, 360)
    tolerance: 1
    role: derived
    implies: [colour]
  balance:
    description: The dark copies less the light ones.
    type: ordinal
    reads: if(shading > 2.5, number, -number)
    total: true
    role: derived
    implies: [number, shading]
  corners: {type: ordinal, reads: corners, role: derived, implies: [shape]}
  digit:
    type: ordinal
    sets: shape
    scale: ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"]
    role: derived
    implies: [shape]
  letter:
    type: ordinal
    sets: shape
    scale: [A, B, C, D, E, F, G, H, I, J, K, L, M, "N", O, P, Q, R, S, T, U, V, W, X, "Y", Z]
    first: 1
    role: derived
    implies: [shape]
  symmetry: {description: The number of mirror axes., type: ordinal, reads: mirror_axes, role: derived, implies: [shape]}

  # Summaries, which may follow a rule while the figures themselves are drawn freely.
  crossings: {description: The points at which figures meet., type: ordinal, reads: crossings, role: derived}
  regions: {description: The regions that the lines close., type: ordinal, reads: regions, role: derived}
  kinds: {description: The different shapes., type: ordinal, reads: kinds, ignores: [shading, colour, texture, size], role: derived}
  order: {description: The figures along a line or up a pile., type: nominal, reads: sequence, role: derived, variety: 24}
  numeral: {description: The line as a binary number., type: ordinal, reads: numeral, role: derived}
  all-corners: {description: The corners of all the figures., type: ordinal, reads: corners * number, total: true, role: derived}
  gaps:
    description: How many places are skipped, where copies fill their layout in order.
    type: ordinal
    reads: gaps(places)
    role: derived

rules:
  constant:
    holds: b = a
    axes: [row, column, rising-diagonal, falling-diagonal]
    says: stays the same
    cost: 0.1
  progression:
    types: [ordinal, cyclic]
    parameters: {step: b - a}
    holds: [b = a + step, step != 0]
    says: changes in steps of $step
    cost: 0.8
  distribution-of-three:
    parameters: {values: "together(a, b, c)"}
    holds: [a in values, b in values, c in values, b != a, c != a, c != b]
    says: takes each of three values once
    cost: 4.3
  distribution-of-two:
    parameters: {values: "together(a, b, c)"}
    holds: [a != b or b != c, a = b or b = c or a = c, "rearranges(together(a, b, c), values)", a in values, b in values, c in values]
    says: takes one value twice and another once
    cost: 4.4
  alternation: {holds: [c = a, b != a], says: changes and changes back, cost: 4.4}
  even-steps:
    types: [ordinal, cyclic]
    holds: [c = b + (b - a), b != a, c != b]
    says: changes in even steps
    cost: 2.8
  back-and-forth:
    types: [ordinal]
    holds:
      - c = if((b = least or b = most) and least <= c and c <= most, a, b + (b - a))
      - b != a and abs(b - a) < most - least
    somewhere: c = a
    axes: [row]
    says: runs back and forth in even steps
    cost: 5.1
  ratio:
    types: [ordinal]
    parameters: {factor: {doubles: 2, triples: 3, halves: 0.5}}
    holds: [b = a * factor, b != a]
    says: $factor
    cost: 2.9
  sum: {types: [ordinal, cyclic], holds: c = a + b, somewhere: c != a and c != b, says: is the sum of the two before, cost: 1}
  difference: {types: [ordinal, cyclic], holds: c = a - b, somewhere: c != a, says: is the first less the second, cost: 2.2}
  total:
    types: [ordinal]
    parameters: {total: a + b + c}
    holds: c = total - a - b
    says: adds up to $total
    cost: 2.5
  product: {types: [ordinal], holds: c = a * b, somewhere: c != a and c != b, says: is the product of the two before, cost: 2.2}
  or: {types: [set], holds: c = a | b, says: has what is in either of the two before (OR), cost: 1.6}
  and: {types: [set], holds: c = a & b, says: has what is in both of the two before (AND), cost: 1.5}
  xor: {types: [set], holds: c = a ^ b, says: has what is in just one of the two before (XOR), cost: 1.4}
  subtraction: {types: [set], holds: "c = without(a, b)", somewhere: c != a, says: has what is in the first but not in the second, cost: 3}
  completeness:
    types: [set]
    parameters: {whole: a | b | c}
    holds: ["c = without(whole, a | b)", count(a & b) = 0, "count(without(a | b, whole)) = 0"]
    says: has each of the same parts once
    cost: 2.1
  same-change:
    types: [set]
    parameters: {gained: "without(b, a)", lost: "without(a, b)"}
    holds: ["b = without(a, lost) | gained", "without(b, a) = gained and without(a, b) = lost", b != a]
    says: gains and loses the same parts
    cost: 3.1
  rotation:
    types: [set]
    parameters: {angle: [90, -90, 180, 45, -45, 135, -135]}
    holds: "b = turned(a, angle)"
    somewhere: b != a
    says: turns by $angle degrees
    cost: 0.4
  rotation-by-sixths:
    types: [set]
    parameters: {angle: [120, -120, 60, -60]}
    holds: "b = turned(a, angle)"
    somewhere: b != a
    says: turns by $angle degrees
    cost: 3
  reflection:
    types: [set]
    parameters: {axis: {left to right: 0, top to bottom: 90, in the rising diagonal: 45, in the falling diagonal: 135}}
    holds: "b = reflected(a, axis)"
    somewhere: b != a
    says: is mirrored $axis
    cost: 1.9
  symmetry:
    types: [set]
    parameters: {axis: {left to right: 0, top to bottom: 90}}
    holds: "c = reflected(a, axis)"
    somewhere: c != a
    says: ends as it began, mirrored $axis
    cost: 0.9
  movement:
    types: [set]
    parameters: {step: [1, -1, 2, -2, 3, -3]}
    holds: "b = circled(a, step)"
    somewhere: b != a
    says: moves $step clockwise round its layout
    cost: 1.7
  shift:
    types: [set]
    parameters: {step: [1, -1, 2, -2, 3, -3]}
    holds: "b = shifted(a, step)"
    somewhere: b != a
    says: moves $step along its layout
    cost: 3
  slide:
    types: [set]
    parameters: {right: [0, 1, -1], lower: [0, 1, -1]}
    holds: "b = down(across(a, right), lower)"
    somewhere: b != a
    says: moves $right across and $lower down its grid
    cost: 2.3
  translation:
    types: [set]
    parameters: {by: "offset(a, b)"}
    holds: ["b = moved(a, by)", b != a]
    says: moves in a straight line
    cost: 3

  # Programs that link two components find these, but an item may declare them.
  exchange-of-shapes:
    types: [set]
    holds: [b = swap_shapes(a), b != a]
    says: has its two shapes exchanged
    inferred: false
  exchange-of-fills:
    types: [set]
    holds: [b = swap_fills(a), b != a]
    says: has its two fills exchanged
    inferred: false
  change: {types: [set], holds: b != a, says: changes, inferred: false}

  # The relations of Mekik, Sun and Dai's Table 2, for criteria to name.
  all-same: {holds: [a = b, b = c, a = c], inferred: false}
  two-same: {holds: [a = b or b = c or a = c, a != b or b != c or a != c], inferred: false}
  all-different: {holds: [a != b, b != c, a != c], inferred: false}
  evenly-spaced:
    types: [ordinal, cyclic]
    holds: ["c = b + (b - a) and b != a and c != b or c = a + (a - b) and a != b and c != a or b = c + (c - a) and c != a and b != c"]
    inferred: false
  rising: {types: [ordinal, cyclic], holds: [a <= b, b <= c, a != b or b != c or a != c], inferred: false}
  falling: {types: [ordinal, cyclic], holds: [a >= b, b >= c, a != b or b != c or a != c], inferred: false}
  monotonic:
    types: [ordinal, cyclic]
    holds: [a <= b and b <= c or a >= b and b >= c, a != b or b != c or a != c]
    inferred: false
  single: {types: [ordinal], holds: a = 1, inferred: false}
  by-rows: {types: [set], holds: gaps(a) = 0, inferred: false}
  partly-and: {types: [set], holds: "partly(c, a & b)", inferred: false}
  partly-or: {types: [set], holds: "partly(c, a | b)", inferred: false}
  partly-xor: {types: [set], holds: "partly(c, a ^ b)", inferred: false}

components:
  - {rank: -drawn_size, names: [outer, inner]}
  - {rank: x, names: [left, right]}
  - {rank: y, names: [upper, lower]}
  - {by: "together(shape, path)"}
  - {by: "together(shading, colour, texture)"}
  - {by: "together(line, ink, stroke)"}
  - {by: drawn_size}
  - {by: orientation}
  - {by: "together(x, y)"}
  - {by: layout}
  - {by: x < 0.499}
  - {by: y < 0.499}

# Description lengths in nats.
costs:
  # Paths.
  row: 0.1
  column: 1.8
  rising-diagonal: 2.1
  falling-diagonal: 2.4
  row-and-column: 3.5
  every-second: 4.6
  reading-order: 4.7
  every-third: 3
  opposite: 3.6
  snake: 4.6
  spiral: 4.4
  first-to-third: 0.2  # the column of a 2 x 2

  # What a rule is about.
  split: 5.4  # each further component
  even-split: 1.3  # the same, where each has one copy in every given cell
  reading: 0.5  # a derived attribute
  summary: 0.9  # one that stands for no basic attribute
  placewise: 1.2

  # The forms of a composed program.
  equation: 0.1
  off-row: 2.3  # further, along any path but rows
  difference: 2.5
  total: 2.6
  lookup: 1.7

  # What it reads.
  cell: 0.1
  link: 0.1  # further, the log of how many there are to choose from
  counterpart: 0.7  # in its place, for the same attribute of another component
  selection: 1.6  # in its place, for the same attribute of the odd figure or the like
  ruled: 1.2  # further, for what has a rule of its own and so needs no use
  everything: 1.6  # all that any given cell has
  index: 2.3
  line: 1.5
  number: 2.8  # further, the log of its rank
  angle: 0.3

  # Its operations.
  add: 1.4
  subtract: 1.6
  multiply: 2.4
  scale: 0.8  # an angle times a number
  divide: 1.9
  mean: 1.4
  remainder: 3.1
  least: 2.2
  greatest: 2.9
  magnitude: 1.2
  union: 1.5
  intersection: 2.3
  exclusive-or: 0.8
  without: 2.5
  turn: 0.8
  reflect: 1.1
  circle: 2.3
  shift: 2.4
  advance: 2.1
  fall: 0.4
  rotate: 1.1
  reverse: 1.6
  join: 1.3
  interleave: 1.1
  distinct: 1.4
  place: 1.3  # in a sequence; further, the log of its rank
  if: 1.8
  compare: 0.3
  parity: 1.1
