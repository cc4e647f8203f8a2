format: scene/1
description: An elephant above another, and a mouse that faces them.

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
