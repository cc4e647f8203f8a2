format: catalogue/1
description: One attribute and one rule more than the standard catalogue has.
attributes:
  weight:
    type: ordinal
    sets: stroke
    scale: {hair: 0.005, thin: 0.015, plain: 0.03, bold: 0.05, heavy: 0.08}
    implies: [stroke]
  elongation: {type: ordinal, reads: 1 / aspect, tolerance: 0.05, role: derived, implies: [aspect]}
rules:
  mean: {types: [ordinal], holds: [c = (a + b) / 2, a != b], says: is halfway between the two before}
  leap:
    types: [ordinal]
    parameters: {by: [2, 3]}
    holds: b = a + by
    inferred: false
components:
  - {rank: -drawn_size, names: [outer, inner]}
  - {by: colour}
