format: matrix-item/2
description: The circle is the mirror image of the star across the diagonal.
tags: {kind: unusual}
matrix:
- - - ends:
      - [0.05, 0.05]
      - [0.95, 0.95]
      line: dashed
    - shape: star
      size: 0.2
      at: [0.39, 0.17]
      colour: yellow
    - shape: circle
      size: 0.16
      at: [0.17, 0.39]
      colour: blue
  - - ends:
      - [0.05, 0.05]
      - [0.95, 0.95]
      line: dashed
    - shape: star
      size: 0.2
      at: [0.83, 0.17]
      colour: yellow
    - shape: circle
      size: 0.16
      at: [0.17, 0.83]
      colour: blue
  - - ends:
      - [0.05, 0.05]
      - [0.95, 0.95]
      line: dashed
    - shape: star
      size: 0.2
      at: [0.39, 0.61]
      colour: yellow
    - shape: circle
      size: 0.16
      at: [0.61, 0.39]
      colour: blue
- - - ends:
      - [0.05, 0.05]
      - [0.95, 0.95]
      line: dashed
    - shape: star
      size: 0.2
      at: [0.83, 0.39]
      colour: yellow
    - shape: circle
      size: 0.16
      at: [0.39, 0.83]
      colour: blue
  - - ends:
      - [0.05, 0.05]
      - [0.95, 0.95]
      line: dashed
    - shape: star
      size: 0.2
      at: [0.17, 0.61]
      colour: yellow
    - shape: circle
      size: 0.16
      at: [0.61, 0.17]
      colour: blue
  - - ends:
      - [0.05, 0.05]
      - [0.95, 0.95]
      line: dashed
    - shape: star
      size: 0.2
      at: [0.83, 0.61]
      colour: yellow
    - shape: circle
      size: 0.16
      at: [0.61, 0.83]
      colour: blue
- - - ends:
      - [0.05, 0.05]
      - [0.95, 0.95]
      line: dashed
    - shape: star
      size: 0.2
      at: [0.17, 0.83]
      colour: yellow
    - shape: circle
      size: 0.16
      at: [0.83, 0.17]
      colour: blue
  - - ends:
      - [0.05, 0.05]
      - [0.95, 0.95]
      line: dashed
    - shape: star
      size: 0.2
      at: [0.61, 0.39]
      colour: yellow
    - shape: circle
      size: 0.16
      at: [0.39, 0.61]
      colour: blue
  - '?'
options:
- - ends:
    - [0.05, 0.05]
    - [0.95, 0.95]
    line: dashed
  - shape: star
    size: 0.2
    at: [0.83, 0.39]
    colour: yellow
  - shape: circle
    size: 0.16
    at: [0.17, 0.61]
    colour: blue
- - ends:
    - [0.05, 0.05]
    - [0.95, 0.95]
    line: dashed
  - shape: star
    size: 0.2
    at: [0.61, 0.17]
    colour: yellow
  - shape: circle
    size: 0.16
    at: [0.17, 0.61]
    colour: blue
- - ends:
    - [0.05, 0.05]
    - [0.95, 0.95]
    line: dashed
  - shape: star
    size: 0.2
    at: [0.61, 0.17]
    colour: yellow
  - shape: circle
    size: 0.16
    at: [0.39, 0.83]
    colour: blue
- - ends:
    - [0.05, 0.05]
    - [0.95, 0.95]
    line: dashed
  - shape: star
    size: 0.2
    at: [0.83, 0.39]
    colour: yellow
  - shape: circle
    size: 0.16
    at: [0.17, 0.39]
    colour: blue
- - ends:
    - [0.05, 0.05]
    - [0.95, 0.95]
    line: dashed
  - shape: star
    size: 0.2
    at: [0.83, 0.61]
    colour: yellow
  - shape: circle
    size: 0.16
    at: [0.39, 0.83]
    colour: blue
- - ends:
    - [0.05, 0.05]
    - [0.95, 0.95]
    line: dashed
  - shape: star
    size: 0.2
    at: [0.83, 0.61]
    colour: yellow
  - shape: circle
    size: 0.16
    at: [0.17, 0.39]
    colour: blue
answer: 2
