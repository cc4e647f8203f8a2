# yaml-language-server: $schema=../../schemas/family.schema.json
format: family/1
name: raven
description: >
  The seven configurations, attributes and rules of RAVEN (Zhang, Gao, Jia, Zhu and Zhu, 2019).
catalogue: raven

kinds:
  progression: {rules: [progression, shift]}
  arithmetic: {rules: [arithmetic, or, subtraction]}
  # Each row is the one above it, rotated by one place.
  distribute-three: {rules: [distribution-of-three], along: [row, column]}

follows:
  number: [progression, arithmetic, distribute-three]
  position: [constant, progression, arithmetic, distribute-three]
  type: [constant, progression, distribute-three]
  size: [constant, progression, arithmetic, distribute-three]
  colour: [constant, progression, arithmetic, distribute-three]
noise: [angle]
mixed: 0.75

defaults: {stroke: 0.0125, opaque: true}

layouts:
  center_single:
    centre: {}
  distribute_four:
    four:
      room: 0.5
      places: [[-0.25, -0.25], [0.25, -0.25], [-0.25, 0.25], [0.25, 0.25]]
  distribute_nine:
    nine:
      room: 0.33
      places: [
        [-0.34, -0.34], [0, -0.34], [0.33, -0.34],
        [-0.34, 0], [0, 0], [0.33, 0],
        [-0.34, 0.33], [0, 0.33], [0.33, 0.33],
      ]
  left_center_single_right_center_single:
    left: {at: left, room: 0.5}
    right: {at: right, room: 0.5}
    divider: {fixed: true, shape: line, size: 1, stroke: 0.00625}
  up_center_single_down_center_single:
    upper: {at: top, room: 0.5}
    lower: {at: bottom, room: 0.5}
    divider: {fixed: true, shape: line, size: 1, stroke: 0.00625, orientation: 90}
  in_center_single_out_center_single:
    outer: &outer
      values: {size: [0.7, 0.8, 0.9], colour: [white]}
    inner: {room: 0.33, layer: 1}
  in_distribute_four_out_center_single:
    outer: *outer
    inner:
      room: 0.15
      layer: 1
      places: [[-0.08, -0.08], [0.08, -0.08], [-0.08, 0.08], [0.08, 0.08]]
      values: {size: [0.6, 0.7, 0.8, 0.9]}

splits: {train: 6, val: 2, test: 2}
drawing: {side: 160, whole_pixels: true}
