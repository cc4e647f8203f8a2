format: matrix-item/2
description: Each row keeps its curve, and each column its kind of line.
tags: {level: easy, form: "3x3", rule: constant, elements: open curves}
defaults: {size: 0.8, stroke: 0.025}
rules:
  - {attribute: shape, rule: constant, along: row}
  - {attribute: line, rule: constant, along: column}
matrix:
  - [{shape: bow, line: dotted}, bow, {shape: bow, line: dashed}]
  - [{shape: spiral, line: dotted}, spiral, {shape: spiral, line: dashed}]
  - [{shape: wave, line: dotted}, wave, "?"]
options:
  - {shape: bow, line: dotted}
  - wave
  - {shape: bow, line: dashed}
  - {shape: wave, line: dotted}
  - {shape: wave, line: dashed}
  - bow
answer: 5
