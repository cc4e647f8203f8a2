format: matrix-item/2
description: The arrow turns clockwise by 45 degrees more at each step.
tags: {kind: unusual}
series:
- {shape: arrow, size: 0.65, orientation: 0, colour: green}
- {shape: arrow, size: 0.65, orientation: 45, colour: green}
- {shape: arrow, size: 0.65, orientation: 135, colour: green}
- {shape: arrow, size: 0.65, orientation: 270, colour: green}
- {shape: arrow, size: 0.65, orientation: 90, colour: green}
- '?'
options:
- {shape: arrow, size: 0.65, orientation: 90, colour: green}
- {shape: arrow, size: 0.65, orientation: 315, colour: green}
- {shape: arrow, size: 0.65, orientation: 135, colour: green}
- {shape: arrow, size: 0.65, orientation: 225, colour: green}
- {shape: arrow, size: 0.65, orientation: 270, colour: green}
- {shape: arrow, size: 0.65, orientation: 45, colour: green}
- {shape: arrow, size: 0.65, orientation: 180, colour: green}
- {shape: arrow, size: 0.65, orientation: 0, colour: green}
answer: 2
