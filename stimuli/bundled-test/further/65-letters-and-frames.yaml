format: matrix-item/2
description: Along each row the letter goes back by one, and each row has each of three kinds of
  frame once.
tags: {level: hard, form: "3x3", rule: progression, elements: letters}
components:
  frame: {shape: circle, size: 0.88, stroke: 0.03}
  letter: {size: 0.4, stroke: 0.04}
rules:
  - {component: letter, attribute: letter, rule: progression, along: row}
  - {component: frame, attribute: line, rule: distribution-of-three, along: row}
matrix:
  - - {frame: {line: solid}, letter: E}
    - {frame: {line: dashed}, letter: D}
    - {frame: {line: dotted}, letter: C}
  - - {frame: {line: dotted}, letter: T}
    - {frame: {line: solid}, letter: S}
    - {frame: {line: dashed}, letter: R}
  - - {frame: {line: dashed}, letter: M}
    - {frame: {line: dotted}, letter: L}
    - "?"
options:
  - {frame: {line: solid}, letter: J}
  - {frame: {line: solid}, letter: M}
  - {frame: {line: dashed}, letter: M}
  - {frame: {line: dashed}, letter: J}
  - {frame: {line: dashed}, letter: K}
  - {frame: {line: solid}, letter: K}
  - {frame: {line: solid}, letter: N}
  - {frame: {line: dashed}, letter: N}
answer: 6
