# yaml-language-server: $schema=../../schemas/catalogue.schema.json
format: catalogue/1
description: For drawings that were traced in the frame of one outline, which turns and flips.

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
