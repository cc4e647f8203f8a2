format: matrix-item/2
description: The whole matrix looks the same when turned upside down.
tags: {kind: unusual}
matrix:
- - {shape: flag, size: 0.6, orientation: 0, mirrored: false, colour: red}
  - {shape: ell, size: 0.6, orientation: 90, mirrored: false, colour: blue}
  - {shape: flag, size: 0.6, orientation: 90, mirrored: true, colour: yellow}
- - {shape: ell, size: 0.6, orientation: 0, mirrored: true, colour: green}
  - {shape: star-4, size: 0.5, shading: black}
  - {shape: ell, size: 0.6, orientation: 180, mirrored: true, colour: green}
- - {shape: flag, size: 0.6, orientation: 270, mirrored: true, colour: yellow}
  - {shape: ell, size: 0.6, orientation: 270, mirrored: false, colour: blue}
  - '?'
options:
- {shape: flag, size: 0.6, orientation: 180, mirrored: false, colour: red}
- {shape: flag, size: 0.6, orientation: 0, mirrored: true, colour: red}
- {shape: flag, size: 0.6, orientation: 180, mirrored: true, colour: yellow}
- {shape: flag, size: 0.6, orientation: 0, mirrored: false, colour: red}
- {shape: flag, size: 0.6, orientation: 180, mirrored: false, colour: yellow}
- {shape: flag, size: 0.6, orientation: 0, mirrored: false, colour: yellow}
- {shape: flag, size: 0.6, orientation: 0, mirrored: true, colour: yellow}
- {shape: flag, size: 0.6, orientation: 180, mirrored: true, colour: red}
answer: 1
