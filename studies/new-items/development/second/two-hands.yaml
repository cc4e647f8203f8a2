format: matrix-item/2
description: The long hand goes forward by a quarter turn and the short hand back by an eighth.
tags: {kind: unusual}
series:
- - {shape: circle, size: 0.88}
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.09]
  - ends:
    - [0.5, 0.5]
    - [0.33, 0.67]
    stroke: 0.06
- - {shape: circle, size: 0.88}
  - ends:
    - [0.5, 0.5]
    - [0.91, 0.5]
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.74]
    stroke: 0.06
- - {shape: circle, size: 0.88}
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.91]
  - ends:
    - [0.5, 0.5]
    - [0.67, 0.67]
    stroke: 0.06
- - {shape: circle, size: 0.88}
  - ends:
    - [0.5, 0.5]
    - [0.09, 0.5]
  - ends:
    - [0.5, 0.5]
    - [0.74, 0.5]
    stroke: 0.06
- - {shape: circle, size: 0.88}
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.09]
  - ends:
    - [0.5, 0.5]
    - [0.67, 0.33]
    stroke: 0.06
- - {shape: circle, size: 0.88}
  - ends:
    - [0.5, 0.5]
    - [0.91, 0.5]
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.26]
    stroke: 0.06
- '?'
options:
- - {shape: circle, size: 0.88}
  - ends:
    - [0.5, 0.5]
    - [0.09, 0.5]
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.26]
    stroke: 0.06
- - {shape: circle, size: 0.88}
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.91]
  - ends:
    - [0.5, 0.5]
    - [0.67, 0.67]
    stroke: 0.06
- - {shape: circle, size: 0.88}
  - ends:
    - [0.5, 0.5]
    - [0.09, 0.5]
  - ends:
    - [0.5, 0.5]
    - [0.67, 0.33]
    stroke: 0.06
- - {shape: circle, size: 0.88}
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.91]
  - ends:
    - [0.5, 0.5]
    - [0.33, 0.33]
    stroke: 0.06
- - {shape: circle, size: 0.88}
  - ends:
    - [0.5, 0.5]
    - [0.09, 0.5]
  - ends:
    - [0.5, 0.5]
    - [0.33, 0.33]
    stroke: 0.06
- - {shape: circle, size: 0.88}
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.91]
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.26]
    stroke: 0.06
- - {shape: circle, size: 0.88}
  - ends:
    - [0.5, 0.5]
    - [0.5, 0.91]
  - ends:
    - [0.5, 0.5]
    - [0.67, 0.33]
    stroke: 0.06
- - {shape: circle, size: 0.88}
  - ends:
    - [0.5, 0.5]
    - [0.09, 0.5]
  - ends:
    - [0.5, 0.5]
    - [0.67, 0.67]
    stroke: 0.06
answer: 4
