# yaml-language-server: $schema=../../schemas/catalogue.schema.json
format: catalogue/1
description: The attributes and rules of RAVEN (Zhang, Gao, Jia, Zhu and Zhu, 2019), along rows.
extends: null

attributes:
  number:
    description: How many entities a component has.
    type: ordinal
    sets: number
    scale: [1, 2, 3, 4, 5, 6, 7, 8, 9]
    reads: number
    total: true
    frees: [position]
    variety: 4
  position:
    description: The slots that hold an entity.
    type: set
    sets: positions
    reads: places
    tolerance: 0.01
    implies: [number]
    variety: 12
  type:
    type: ordinal
    sets: shape
    scale: {triangle: equilateral, square: tetragon, pentagon: pentagon, hexagon: hexagon, circle: circle}
    variety: 5
  size:
    description: As a share of its slot. In sums and differences the smallest counts as 1.
    type: ordinal
    sets: size
    scale: [0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
    first: 1
    variety: 6
  colour:
    description: Ten greys, from white, which counts as 0, to black.
    type: ordinal
    sets: shading
    scale:
      white: 0
      grey-224: 1.1
      grey-196: 1.65
      grey-168: 2.17
      grey-140: 2.63
      grey-112: 3.11
      grey-84: 3.63
      grey-56: 4.125
      grey-28: 4.56
      black: 5
    variety: 10
  angle:
    description: Degrees anticlockwise. It is noise, and no rule governs it.
    type: cyclic
    sets: orientation
    scale: {"-135": 135, "-90": 90, "-45": 45, "0": 0, "45": 315, "90": 270, "135": 225, "180": 180}
    role: ignored

rules:
  constant: {holds: b = a, axes: [row], says: stays the same, cost: 0}
  progression:
    types: [ordinal]
    parameters: {step: [1, -1, 2, -2]}
    holds: b = a + step
    axes: [row]
    says: changes in steps of $step
    cost: 0
  shift:
    types: [set]
    parameters: {step: [1, -1, 2, -2]}
    holds: "b = shifted(a, step)"
    axes: [row]
    says: moves $step along its layout
    cost: 0
  arithmetic:
    types: [ordinal]
    parameters: {sign: {plus: 1, less: -1}}
    holds: c = a + sign * b
    axes: [row]
    says: is the first $sign the second
    cost: 0.5
  or: {types: [set], holds: c = a | b, axes: [row], says: has what is in either of the two before (OR), cost: 1}
  subtraction:
    types: [set]
    holds: "c = without(a, b)"
    axes: [row]
    says: has what is in the first but not in the second
    cost: 1
  distribution-of-three:
    parameters: {values: "together(a, b, c)"}
    holds: [a in values, b in values, c in values, b != a, c != a, c != b]
    axes: [row]
    says: takes each of three values once
    # RAVEN rotates its rows, so where another rule fits the same rows, that one is meant.
    cost: 2
