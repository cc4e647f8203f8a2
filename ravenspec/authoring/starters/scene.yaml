# See it as you edit: ravenspec render --watch FILE
# Its facts (above, sameShapes and so on) are derived from the picture.
format: scene/2
description: An elephant above another, and a mouse that faces them.

# Each object is a figure, as in an item: [0, 0] is the card's top left corner.
objects:
  - {shape: elephant, at: [0.35, 0.28], size: 0.35}
  - {shape: elephant, at: [0.35, 0.72], size: 0.35}
  - shape: mouse
    at: [0.78, 0.72]
    size: 0.2            # its longer side, as a share of the card's
    shading: grey
    mirrored: true
    orientation: 0       # degrees clockwise
    attributes: [Furry]  # further collections that it belongs to
# A shape of your own is SVG path data, at any scale:
#  - {kind: House, path: "M0,5 H4 V2 L2,0 L0,2 Z", at: [0.78, 0.28], size: 0.25}
