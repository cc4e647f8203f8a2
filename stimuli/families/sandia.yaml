# yaml-language-server: $schema=../../schemas/family.schema.json
format: family/1
name: sandia
description: >
  Items of the Sandia Generated Matrix Tool and its norming study (Matzen et al., 2010), by their
  structure codes. The shipped `rook` and `mekik` learned from them, so any change to a number or an
  order here changes the items that a seed gives.

# Faults are named in these terms. The items themselves are read in the standard ones.
catalogue:
  attributes:
    shape: {type: nominal, reads: "together(shape, path, aspect)"}

coded:
  faults:
    otherwise: layout
    missing: {edges: missing part}
    extra: {edges: extra part, shading: shading}

  balanced:
    carrier: shape
    aspect: [0.5, 0.6, 0.667]
    scales:
      shape:
        - {values: &shapes [ellipse, rectangle, triangle, trapezoid, tee, kite], neighbours: false}
      shading:
        - {digits: [5], values: [0, 1, 2, 3, 4, 5]}
        - {values: [0, 1, 2, 3, 4], neighbours: false}
      orientation:
        # No two options differ by a half turn, which symmetric figures in the matrix cannot show.
        - values: [180, 225, 270, 315, 0, 45, 90, 135, 180, 225, 270, 315]
          ending: [0, 45, 90, 135]
      size:
        - {digits: [5], grid: 1, values: [0.75, 0.495, 0.3267, 0.2156, 0.1423]}
        # Five steps of 0.66 would shrink the copies in a grid to a few pixels.
        - {digits: [5], values: [0.75, 0.6, 0.48, 0.384, 0.3072]}
        - {digits: [0], values: [0.75, 0.495]}
        - {values: [0.75, 0.495, 0.3267]}
      number:
        - {digits: [0], values: [1]}
        - {digits: [5], values: [1, 2, 3, 4, 5, 6, 7]}
        - {values: [1, 2, 3, 4]}
    logic:
      shapes: *shapes
      aspect: [0.333, 0.667, 1.5, 3]
      pool: 5
      parts: {or: [3, 4], and: [1, 2, 3], xor: [1, 2, 3, 4]}

  sandia:
    aspect:
      chance: 0.9
      then: [0.333, 0.333, 0.667, 0.667, 1.5, 1.5, 3, 3, 0.5, 2, 1]
      else: {between: [-1, 1], power_of: 3}
    ladders:
      shape:
        - {values: {pick: 3, of: {all: *shapes}}}
      shading:
        - {digits: [5], first: {chance: 0.15, then: 1, else: 0}}
        - {digits: [0], first: [0, 0, 1, 1, 1.35, 2, 3, 4, 4, 5]}
        - values:
            pick: 3
            of:
              chance: 0.6
              then: [{all: [0, 1, 4]}, {all: [0, 1, 4]}, {all: [0, 1.35, 4]}]
              else: {all: [0, 1, 1.35, 2, 3, 4, 5]}
      orientation:
        - first: {chance: 0.75, then: 0, else: [0, 45, 90, 135, 180, 225, 270, 315]}
          step: {chance: 0.9, then: 45, else: [30, -45, 60]}
          modulo: 360
      size:
        - first: {among: [0.75, 0.5, {between: [0.4, 0.85]}], weights: [7, 1, 2]}
          factor: {chance: 0.85, then: 0.66, else: {between: [0.6, 0.8]}}
      number:
        - {digits: [0], first: 1}
        - {first: {chance: 0.92, then: [1, 2], else: [3, 4, 5]}, backwards: 0.15}
    # In the tool's items a shape often has a size or a fill of its own.
    carrier: shape
    carried:
      size: {chance: 0.15, times: [1, 0.6666666666666666]}
      shading: {chance: 0.5, value: [0, 1, 4]}
    logic:
      pools:
        size: {chance: 0.6, then: {all: [0.75]}, else: {all: [0.75, 0.5]}}
        shape: {chance: 0.8, then: {all: *shapes}, else: {pick: [1, 2], of: {all: *shapes}}}
      parts: [3, 4, 5]
      density: {or: 0.4, and: 0.75, xor: 0.5}
    alterations:
      - {field: shading, to: [0, 0, 1, 1, 1.35, 2, 3, 4, 4, 5, other, other, other, other], everywhere: 0.5}
      - {field: size, to: [own * 0.66, other, "min(own / 0.66, 0.85)"]}
      - field: orientation
        to: [(own - 90) % 360, (own - 45) % 360, (own + 45) % 360, (own + 90) % 360, (own + 180) % 360]
        of: [ruled, copies]
      - {borrow: [shape, aspect], of: [ruled, copies]}
      - {slots: one more or fewer, of: [copies]}
      - {slots: some, of: [copies]}
      - {slots: scattered, of: [copies]}
      # The tool forgets the grid when it resizes, so that the copies overlap.
      - {field: size, to: 0.66 * grid, of: [copies]}
    unseen: {size: 0.15}
