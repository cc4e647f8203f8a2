# See it as you edit: ravenspec render --watch FILE
# Its facts (above, sameShapes and so on) are derived from the picture.
format: scene/1
description: An elephant above another, and a mouse that faces them.

# A position is [x, y]: [0, 0] is the card's bottom left corner, and [1, 1] its top right.
# A kind such as Elephant, Dog, Fish, Circle or Star comes with an outline.
objects:
  - {kind: Elephant, position: [0.35, 0.72]}
  - {kind: Elephant, position: [0.35, 0.28]}
  - kind: Mouse
    position: [0.78, 0.28]
    size: 0.2               # its longer side, as a share of the card's
    shade: 0.6              # from 0 for white to 1 for black
    reflection: left-right  # or top-bottom
    rotation: 0             # degrees clockwise
    attributes: [Furry]     # further collections that it belongs to
# Any other kind takes the corners of its outline, at any scale:
#  - {kind: House, position: [0.78, 0.72], size: 0.25, outline: [[0, 0], [4, 0], [4, 3], [2, 5], [0, 3]]}
