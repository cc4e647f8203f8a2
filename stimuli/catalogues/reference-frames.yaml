# yaml-language-server: $schema=../../schemas/catalogue.schema.json
format: catalogue/1
description: For drawings that were traced in the frame of one outline, which turns and flips.
extends: null

attributes:
  attitude:
    description: How a figure is turned and mirrored, whichever of its sides it has.
    type: set
    reads: attitude
    tolerance: 0.02
    variety: 16
  sides:
    description: The strokes of its path, in its own frame.
    type: set
    reads: strokes
  corner:
    description: Which place of its layout a figure holds, as a share of a full round.
    type: cyclic
    reads: cycle(lap, 360)
    tolerance: 1

rules:
  constant: {holds: b = a, says: stays the same, cost: 0}
  progression:
    types: [cyclic]
    parameters: {step: b - a}
    holds: [b = a + step, step != 0]
    says: changes in steps of $step
    cost: 0.5
  same-change:
    types: [set]
    parameters: {gained: "without(b, a)", lost: "without(a, b)"}
    holds: ["b = without(a, lost) | gained", "without(b, a) = gained and without(a, b) = lost", b != a]
    says: gains and loses the same parts
    cost: 0.5
  or: {types: [set], holds: c = a | b, says: has what is in either of the two before (OR), cost: 1}
  and: {types: [set], holds: c = a & b, says: has what is in both of the two before (AND), cost: 1}
  xor: {types: [set], holds: c = a ^ b, says: has what is in just one of the two before (XOR), cost: 1}
  rotation:
    types: [set]
    parameters: {angle: [90, -90, 180, 45, -45, 135, -135, 120, -120, 60, -60]}
    holds: "b = turned(a, angle)"
    says: turns by $angle degrees
    cost: 0
  reflection:
    types: [set]
    parameters: {axis: {left to right: 0, top to bottom: 90, in the rising diagonal: 45, in the falling diagonal: 135}}
    holds: "b = reflected(a, axis)"
    says: is mirrored $axis
    cost: 0
