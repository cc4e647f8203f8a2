# yaml-language-server: $schema=../../schemas/catalogue.schema.json
format: catalogue/1
description: RAVEN's attributes and rules, for items with a mesh of lines, which may also turn.
extends: raven
noise: 0.02  # a dark figure can hide a line

rules:
  rotation:
    types: [set]
    parameters: {angle: [90, -90, 180]}
    holds: "b = turned(a, angle)"
    axes: [row]
    says: turns by $angle degrees
    cost: 0
