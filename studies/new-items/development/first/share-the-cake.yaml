format: matrix-item/2
description: >-
  The slices of the three cells of a row make up one whole cake, with none used twice.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
defaults: {shape: wedge, colour: orange, size: 0.8}
backdrop: {shape: circle, size: 0.8, stroke: 0.008}
matrix:
  - - [{orientation: 0}, {orientation: 45}]
    - [{orientation: 90}, {orientation: 135}, {orientation: 180}, {orientation: 315}]
    - [{orientation: 225}, {orientation: 270}]
  - - [{orientation: 45}, {orientation: 135}, {orientation: 270}]
    - [{orientation: 0}, {orientation: 315}]
    - [{orientation: 90}, {orientation: 180}, {orientation: 225}]
  - - [{orientation: 0}, {orientation: 225}, {orientation: 315}]
    - [{orientation: 45}, {orientation: 180}]
    - "?"
options:
  - [{orientation: 90}, {orientation: 135}, {orientation: 180}, {orientation: 270}]
  - [{orientation: 90}, {orientation: 135}, {orientation: 270}]
  - [{orientation: 90}, {orientation: 135}, {orientation: 315}]
  - [{orientation: 45}, {orientation: 90}, {orientation: 270}]
  - [{orientation: 0}, {orientation: 45}, {orientation: 180}, {orientation: 225}, {orientation: 315}]
  - [{orientation: 135}, {orientation: 270}]
  - [{orientation: 90}, {orientation: 135}]
  - [{orientation: 135}, {orientation: 225}, {orientation: 270}]
answer: 2
