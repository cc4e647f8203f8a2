# yaml-language-server: $schema=../../schemas/relations.schema.json
format: relations/1
description: The relations that Kandaswamy and Forbus have from CogSketch, under its names.
extends: null

measures:
  gap_across: {reads: "max(a.left - b.right, b.left - a.right)"}
  gap_down: {reads: "max(a.top - b.bottom, b.top - a.bottom)"}

relations:
  # Shape. A pair gets the first relation that fits, and a turn of 5 degrees or less also counts as none.
  unturned:
    holds: fits(a, b) or fits_mirrored(a, b) or fits_inverted(a, b)
    use: neither
  turned:
    holds: not unturned(a, b) and abs(rotation(a, b)) >= 0
    use: neither
  sameShapes:
    holds: fits(a, b) or turned(a, b) and abs(rotation(a, b)) <= 5
    symmetric: true
    use: facts
  rotatedShapes:
    holds: turned(a, b) and rotation(a, b) != 0
    symmetric: true
    use: facts
  rotatedShapes-N:
    holds: turned(a, b) and rotation(a, b) > 0 and rotation(a, b) < 180
    numbered: rotation(a, b)
    use: facts
  rotatedShapes-180:
    holds: turned(a, b) and rotation(a, b) = 180
    symmetric: true
    use: facts
  reflectedShapes:
    holds: not unturned(a, b) and not turned(a, b) and abs(mirrored_rotation(a, b)) >= 0
    symmetric: true
    use: facts
  reflectedOnYAxis:
    holds: not fits(a, b) and fits_mirrored(a, b) or reflectedShapes(a, b) and abs(mirrored_rotation(a, b)) <= 5
    symmetric: true
    use: facts
  reflectedOnXAxis:
    holds: >-
      not fits(a, b) and not fits_mirrored(a, b) and fits_inverted(a, b)
      or reflectedShapes(a, b) and abs(mirrored_rotation(a, b)) >= 175
    symmetric: true
    use: facts

  # Topology: the region connection calculus.
  rcc8-DC: {holds: "gap(a, b) > touching", symmetric: true, use: facts}
  partlyMeeting:
    holds: not rcc8_DC(a, b) and not within(a, b) and not within(b, a)
    use: neither
  rcc8-EC: {holds: "partlyMeeting(a, b) and not penetrates(a, b)", symmetric: true, use: facts}
  rcc8-PO:
    holds: partlyMeeting(a, b) and penetrates(a, b)
    symmetric: true
    says: overlapping
    cost: 2
    fine: true
  rcc8-EQ: {holds: "not rcc8_DC(a, b) and within(a, b) and within(b, a)", symmetric: true, use: facts}
  properPart: {holds: "not rcc8_DC(a, b) and within(a, b) and not within(b, a)", use: neither}
  rcc8-TPP: {holds: "properPart(a, b) and edge_gap(a, b) <= touching", use: facts}
  rcc8-TPPi: {holds: "rcc8_TPP(b, a)", use: facts}
  rcc8-NTPP: {holds: "properPart(a, b) and edge_gap(a, b) > touching", use: facts}
  rcc8-NTPPi: {holds: "rcc8_NTPP(b, a)", use: facts}
  apart: {holds: "rcc8_DC(a, b) or rcc8_EC(a, b)", use: neither}
  inHoleOf: {holds: "b.holes > 0 and apart(a, b) and in_hole(a, b)", says: in a hole of, cost: 2}
  # An open container has a floor under its content, and two of a lid and two walls.
  cupped:
    holds: >-
      immersion(a, b) >= 0.25 and a.hull_area < b.hull_area and apart(a, b)
      and not in_hole(a, b) and floors(a, b) > 0 and walls(a, b) >= 2
    use: neither
  objectContains: {holds: "properPart(b, a) or cupped(b, a)", use: facts}

  # Position: along each axis on which two neighbours are clear of each other, or else the clearer.
  neighbours:
    holds: >-
      apart(a, b) and not (inHoleOf(a, b) or inHoleOf(b, a) or cupped(a, b) or cupped(b, a))
      and obstacles(a, b) = 0
    use: neither
  rightOf:
    holds: >-
      a.left + a.right - b.left - b.right > 2 * touching
      and gap_across(a, b) >= min(0, gap_down(a, b)) - touching and neighbours(a, b)
    use: facts
  leftOf: {holds: "rightOf(b, a)", use: facts}
  above:
    holds: >-
      b.top + b.bottom - a.top - a.bottom > 2 * touching
      and gap_down(a, b) >= min(0, gap_across(a, b)) - touching and neighbours(a, b)
    use: facts
  below: {holds: "above(b, a)", use: facts}

  # Size, shade and make.
  biggerThan:
    holds: a.size / b.size >= 1.1 and (a.area / b.area >= 1.2 or a.lines + b.lines > 0)
    says: bigger than
    converse: smaller than
    cost: 2.5
  darkerThan: {holds: a.darkness - b.darkness >= 0.1, says: darker than, converse: lighter than, cost: 2}
  SmallSizeGlyph: {holds: a.size < 0.2, says: small, cost: 3}
  MediumSizeGlyph: {holds: a.size >= 0.2 and a.size < 0.5, use: facts}
  LargeSizeGlyph: {holds: a.size >= 0.5, use: facts}
  OpenCurve: {holds: a.ends > 0, says: open, cost: 1}
  ShapeWithHole: {holds: a.holes > 0, says: pierced by a hole, cost: 0.5}
  ShapeWithHoles-N: {holds: a.holes > 1, numbered: a.holes, use: facts}
