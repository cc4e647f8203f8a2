format: matrix-item/2
description: Each of the three overlapping figures takes each of three fills once in a row.
tags: {level: hard, form: "3x3", rule: distribution of three, elements: opaque fills}
components:
  back: {shape: square, size: 0.5, at: [0.36, 0.36]}
  middle: {shape: circle, size: 0.52, layer: 1}
  front: {shape: diamond, size: 0.52, at: [0.66, 0.66], layer: 2}
rules:
  - {component: back, attribute: shading, rule: distribution-of-three, along: row}
  - {component: middle, attribute: colour, rule: distribution-of-three, along: row}
  - {component: front, attribute: texture, rule: distribution-of-three, along: row}
matrix:
  - - {back: {shading: black}, middle: {colour: red}, front: {texture: dotted}}
    - {back: {shading: light}, middle: {colour: green}, front: {texture: grid}}
    - {back: {shading: white}, middle: {colour: sky}, front: {texture: plain}}
  - - {back: {shading: white}, middle: {colour: green}, front: {texture: plain}}
    - {back: {shading: black}, middle: {colour: sky}, front: {texture: dotted}}
    - {back: {shading: light}, middle: {colour: red}, front: {texture: grid}}
  - - {back: {shading: light}, middle: {colour: sky}, front: {texture: grid}}
    - {back: {shading: white}, middle: {colour: red}, front: {texture: plain}}
    - "?"
options:
  - {back: {shading: black}, middle: {colour: sky}, front: {texture: dotted}}
  - {back: {shading: white}, middle: {colour: green}, front: {texture: dotted}}
  - {back: {shading: black}, middle: {colour: green}, front: {texture: dotted}}
  - {back: {shading: white}, middle: {colour: sky}, front: {texture: grid}}
  - {back: {shading: black}, middle: {colour: sky}, front: {texture: grid}}
  - {back: {shading: white}, middle: {colour: green}, front: {texture: grid}}
  - {back: {shading: white}, middle: {colour: sky}, front: {texture: dotted}}
  - {back: {shading: black}, middle: {colour: green}, front: {texture: grid}}
answer: 3
