format: matrix-item/2
description: In the third cell of each row, the lines are those in both of the first two, and
  the dots those in just one.
tags: {level: hard, form: "3x3", rule: and and xor, elements: nested figures}
components:
  lines: {shape: line, size: 0.55}
  dots: {shape: dot, places: [[-0.35, -0.35], [0.35, -0.35], [0.35, 0.35], [-0.35, 0.35]]}
rules:
  - {component: lines, attribute: edges, rule: and, along: row}
  - {component: dots, attribute: layout, rule: xor, along: row}
matrix:
  - - {lines: [{orientation: 0}, {orientation: 45}, {orientation: 90}], dots: {positions: [1, 2]}}
    - {lines: [{orientation: 0}, {orientation: 90}, {orientation: 135}], dots: {positions: [2, 3]}}
    - {lines: [{orientation: 0}, {orientation: 90}], dots: {positions: [1, 3]}}
  - - {lines: [{orientation: 45}, {orientation: 135}], dots: {positions: [1, 3, 4]}}
    - {lines: [{orientation: 0}, {orientation: 45}], dots: {positions: [3]}}
    - {lines: [{orientation: 45}], dots: {positions: [1, 4]}}
  - - {lines: [{orientation: 0}, {orientation: 45}, {orientation: 135}], dots: {positions: [1, 4]}}
    - {lines: [{orientation: 45}, {orientation: 90}, {orientation: 135}], dots: {positions: [1, 2, 4]}}
    - "?"
options:
  - {lines: [{orientation: 45}, {orientation: 135}], dots: {positions: [2]}}
  - {lines: [{orientation: 0}, {orientation: 45}, {orientation: 135}], dots: {positions: [1, 2, 4]}}
  - {lines: [{orientation: 45}, {orientation: 135}], dots: {positions: [2, 4]}}
  - {lines: [{orientation: 0}, {orientation: 45}, {orientation: 135}], dots: {positions: [1, 2]}}
  - {lines: [{orientation: 0}, {orientation: 45}, {orientation: 135}], dots: {positions: [2]}}
  - {lines: [{orientation: 45}, {orientation: 135}], dots: {positions: [1, 2, 4]}}
  - {lines: [{orientation: 45}, {orientation: 135}], dots: {positions: [1, 2]}}
  - {lines: [{orientation: 0}, {orientation: 45}, {orientation: 135}], dots: {positions: [2, 4]}}
answer: 1
