format: matrix-item/2
description: The figure turns clockwise by 45 degrees for each dot in the middle cell.
tags: {kind: unusual}
matrix:
- - - {shape: house, size: 0.65, orientation: 0, colour: orange}
  - - shape: dot
      size: 0.1
      at: [0.43, 0.5]
    - shape: dot
      size: 0.1
      at: [0.57, 0.5]
  - - {shape: house, size: 0.65, orientation: 90, colour: orange}
- - - {shape: house, size: 0.65, orientation: 90, colour: orange}
  - - shape: dot
      size: 0.1
      at: [0.5, 0.5]
  - - {shape: house, size: 0.65, orientation: 135, colour: orange}
- - - {shape: house, size: 0.65, orientation: 180, colour: orange}
  - - shape: dot
      size: 0.1
      at: [0.36, 0.5]
    - shape: dot
      size: 0.1
      at: [0.5, 0.5]
    - shape: dot
      size: 0.1
      at: [0.64, 0.5]
  - '?'
options:
- - {shape: house, size: 0.65, orientation: 180, colour: orange}
- - {shape: house, size: 0.65, orientation: 225, colour: orange}
- - {shape: house, size: 0.65, orientation: 315, colour: orange}
- - {shape: house, size: 0.65, orientation: 45, colour: orange}
- - {shape: house, size: 0.65, orientation: 90, colour: orange}
- - {shape: house, size: 0.65, orientation: 270, colour: orange}
answer: 3
