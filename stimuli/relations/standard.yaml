# yaml-language-server: $schema=../../schemas/relations.schema.json
format: relations/1
description: Core geometry, beside the relations of CogSketch.
extends: cogsketch

measures:
  # Of one figure.
  extent: {reads: "log(a.diameter, 2)", tolerance: 0.12, says: size, cost: 0.7}
  across: {reads: a.x, tolerance: 0.025, says: distance from the left}
  height: {reads: 1 - a.y, tolerance: 0.025, says: height on the page}
  eccentricity: {reads: "hypot(a.x - 0.5, a.y - 0.5)", tolerance: 0.03, says: distance from the middle, cost: 2.5}
  centrality: {reads: a.depth_among, tolerance: 0.025, says: depth among the others, cost: 2}
  shade: {reads: a.darkness, tolerance: 0.1, says: darkness, cost: 1.5}
  corner_count: {reads: a.corners, tolerance: 1, says: number of corners, fine: true}
  side_count: {reads: a.sides, tolerance: 1, says: number of straight sides, cost: 2, fine: true}
  end_count: {reads: a.ends, tolerance: 1, says: number of ends, cost: 1.5}
  junction_count: {reads: a.junctions, tolerance: 1, says: number of junctions, cost: 1.5}
  hole_count: {reads: a.holes, tolerance: 1, says: number of holes, cost: 1.5}
  inflection_count: {reads: a.inflections, tolerance: 1, says: number of inflections, cost: 2.5}
  sharpness: {reads: 180 - a.sharpest, tolerance: 6, says: sharpness of the sharpest corner, cost: 2, fine: true}
  waviness: {reads: "log(1 + a.bending, 2)", tolerance: 0.15, says: amount of bending, cost: 1.5}
  jaggedness: {reads: "log(a.length / a.diameter, 2)", tolerance: 0.08, says: length of line for the size, cost: 2}
  straight_share: {reads: a.straightness, tolerance: 0.12, says: share of straight line, cost: 1.5, fine: true}
  slenderness: {reads: a.elongation, tolerance: 0.06, says: elongation, cost: 1.5}
  compactness: {reads: a.roundness, tolerance: 0.05, says: compactness, cost: 2}
  hollowness: {reads: a.dent / a.diameter, tolerance: 0.03, says: depth of the deepest hollow, cost: 2}
  lopsidedness: {reads: a.asymmetry, tolerance: 0.025, says: asymmetry, cost: 2}
  steepness: {reads: "abs(a.direction)", tolerance: 8, says: steepness, cost: 1.5}
  lean: {reads: "sin(2 * a.direction)", tolerance: 0.2, says: lean to the left, cost: 2.5}
  spiral: {reads: a.winding, tolerance: 0.15, says: clockwise winding, cost: 2}
  openness: {reads: a.opening / a.diameter, tolerance: 0.08, says: distance between the ends, cost: 2.5}
  twist: {reads: a.handedness, tolerance: 0.1, says: handedness, cost: 2.5}
  weight_across:
    reads: (a.x - a.left) / (a.right - a.left)
    tolerance: 0.03
    says: weight to the right
    cost: 2.5
  weight_down:
    reads: (a.y - a.top) / (a.bottom - a.top)
    tolerance: 0.03
    says: weight at the bottom
    cost: 2.5

  # Of two.
  separation: {reads: "distance(a, b)", tolerance: 0.02, symmetric: true, says: distance}
  clearance: {reads: "edge_gap(a, b)", tolerance: 0.02, symmetric: true, says: gap, cost: 1.5}
  slope:
    reads: 90 - abs(90 - abs(bearing(a, b)))
    tolerance: 6
    symmetric: true
    says: steepness of the line
    cost: 2
  slant: {reads: "sin(2 * bearing(a, b))", tolerance: 0.15, symmetric: true, says: slant of the line, cost: 2.5}
  axis_angle:
    reads: abs((a.direction - b.direction + 90) % 180 - 90)
    tolerance: 6
    symmetric: true
    says: angle
    cost: 1.5
  aim:
    reads: abs((a.direction - bearing(a, b) + 90) % 180 - 90)
    tolerance: 8
    says: angle off the long axis
    cost: 2.5
  turning: {reads: "turn(a, b)", tolerance: 10, symmetric: true, says: turn, cost: 2}
  size_ratio: {reads: a.extent - b.extent, tolerance: 0.15, says: ratio of sizes, cost: 1}
  corner_excess: {reads: a.corners - b.corners, tolerance: 1, says: excess of corners, cost: 2.5}
  mirror_offset:
    reads: hypot(a.x + b.x - 1, a.y - b.y)
    tolerance: 0.025
    symmetric: true
    says: departure from mirrored places
    cost: 2.5

  # Differences, by which figures of different pictures are compared too.
  form:
    reads: min(turned_misfit(a, b), reflected_misfit(a, b))
    tolerance: 0.025
    difference: true
    says: shape
  chirality: {reads: "turned_misfit(a, b)", tolerance: 0.025, difference: true, says: shape and handedness}
  pose: {reads: "misfit(a, b)", tolerance: 0.025, difference: true, says: shape and orientation}
  colour: {reads: "colour_gap(a, b)", tolerance: 0.06, difference: true}
  scale: {reads: "abs(a.extent - b.extent)", tolerance: 0.15, difference: true, says: size, cost: 2}
  column: {reads: "abs(a.x - b.x)", tolerance: 0.025, difference: true, says: place across the page, cost: 2.5}
  row: {reads: "abs(a.y - b.y)", tolerance: 0.025, difference: true, says: place down the page, cost: 2.5}

  # What two tracings of one shape may differ by.
  blur: {reads: "0.022 + 0.85 * grain / min(a.diameter, b.diameter)"}

relations:
  # Of one figure.
  Closed: {holds: a.ends = 0, use: concepts, cost: 0.2}
  Filled: {holds: a.darkness > 0.5, use: concepts, cost: 0.5}
  ConvexShape: {holds: a.lines = 0 and a.dent <= 0.015 * a.diameter + grain, says: convex, fine: true}
  ConcaveShape: {holds: a.lines = 0 and not a.ConvexShape, use: facts}
  Rectilinear: {holds: a.straightness > 0.85, says: made of straight lines, use: concepts, fine: true}
  Round: {holds: a.roundness > 0.76 and a.straightness < 0.6, says: a circle, use: concepts}
  Triangular: {holds: a.ConvexShape and a.corners = 3, says: a triangle, use: concepts, fine: true}
  FourSided: {holds: a.ConvexShape and a.corners = 4, says: a quadrilateral, use: concepts, fine: true, cost: 1.5}
  ElongatedShape: {holds: a.elongation > 0.5, says: elongated, fine: true, cost: 1.5}
  SymmetricShape: {holds: a.asymmetry <= 0.025 + grain / a.diameter, says: symmetric about an axis, fine: true}
  CentrallySymmetricShape:
    holds: a.half_turn_asymmetry <= 0.025 + grain / a.diameter
    says: symmetric about a point
    fine: true
    cost: 2
  RightAngledShape: {holds: a.right_angles > 0 and a.straightness > 0.6, says: right-angled, fine: true}
  ParallelSidedShape: {holds: a.parallels > 0 and a.straightness > 0.6, says: parallel-sided, fine: true, cost: 1.5}
  EquilateralShape: {holds: a.side_ratio > 0.93 - 3 * grain / a.diameter, says: equal-sided, fine: true, cost: 2}
  Notched: {holds: a.reflex_corners > 0, says: notched by a corner, fine: true, use: concepts, cost: 2}

  # Topology.
  inside: {holds: "properPart(a, b) or inHoleOf(a, b)", use: concepts, converse: around, cost: 0, groups: true}
  inContactWith:
    holds: gap(a, b) <= touching and edge_gap(a, b) <= touching
    says: touching
    symmetric: true
    use: concepts
    cost: 0.5
    groups: true
  insideHullOf:
    holds: a.hull_area < b.hull_area and immersion(a, b) > 0.5 and not properPart(a, b)
    says: within the hull of
    cost: 2
  supportedBy: {holds: "rcc8_EC(a, b) and rests(a, b)", says: resting on, converse: supporting, cost: 2.5}
  near:
    holds: gap(a, b) < min(a.diameter, b.diameter)
    symmetric: true
    use: concepts
    cost: 2.5
    groups: true

  # Position.
  OnTheLeft: {holds: a.x < 0.5, use: concepts, cost: 2.5}
  InTheUpperHalf: {holds: a.y < 0.5, use: concepts, cost: 2.5}
  higherThan: {holds: b.y - a.y > 0.02, converse: lower than, use: concepts, cost: 2}
  furtherRightThan: {holds: a.x - b.x > 0.02, converse: further left than, use: concepts, cost: 2}
  centredOn:
    holds: a.hull_area <= b.hull_area and distance(a, b) <= 0.04 * b.diameter + grain
    says: at the centre of
    converse: centred on
    fine: true
  parallelTo:
    fine: true
    holds: a.ElongatedShape and b.ElongatedShape and axis_angle(a, b) <= 3 + 400 * grain
    symmetric: true
  perpendicularTo:
    fine: true
    holds: a.ElongatedShape and b.ElongatedShape and axis_angle(a, b) >= 87 - 400 * grain
    symmetric: true
    cost: 1.5
  inLineBetween: {holds: "angle(a, b, c) >= 174 - 400 * grain", symmetric: true, fine: true}
  equidistantFrom:
    holds: distance(b, c) > 0.02 and abs(distance(a, b) - distance(a, c)) <= 0.04 * distance(a, b) + grain
    symmetric: true
    says: equally far from
    cost: 2
  midwayBetween: {fine: true, holds: "inLineBetween(a, b, c) and equidistantFrom(a, b, c)", symmetric: true}

  # Likeness, under each kind of motion.
  copyOf:
    holds: scale(a, b) < 0.1 and misfit(a, b) <= 0.6 * blur(a, b)
    says: a copy of
    cost: 1.5
    symmetric: true
    use: concepts
    groups: true
  alignedLike:
    holds: misfit(a, b) <= blur(a, b)
    says: of the same shape and orientation as
    symmetric: true
    use: concepts
    groups: true
  turnedLike:
    holds: turned_misfit(a, b) <= blur(a, b)
    says: of the same shape and handedness as
    symmetric: true
    use: concepts
    groups: true
    cost: 1.5
  shapedLike:
    holds: form(a, b) <= blur(a, b)
    says: of the same shape as
    symmetric: true
    use: concepts
    groups: true
  mirrorImageOf:
    holds: reflected_misfit(a, b) <= blur(a, b) and reflected_misfit(a, b) < 0.7 * turned_misfit(a, b)
    says: a mirror image of
    symmetric: true
    use: concepts
    cost: 1.5
  flippedLike:
    holds: mirrored_misfit(a, b) <= blur(a, b) and mirrored_misfit(a, b) < 0.7 * misfit(a, b)
    says: a left-right reflection of
    symmetric: true
    use: concepts
    cost: 2.5
  invertedLike:
    holds: inverted_misfit(a, b) <= blur(a, b) and inverted_misfit(a, b) < 0.7 * misfit(a, b)
    says: a top-bottom reflection of
    symmetric: true
    use: concepts
    cost: 2.5
  colouredLike:
    holds: colour_gap(a, b) < 0.1
    says: of the same colour as
    symmetric: true
    use: concepts
    groups: true
  sizedLike:
    holds: scale(a, b) < 0.2
    says: of the same size as
    symmetric: true
    use: concepts
    groups: true
    cost: 2
