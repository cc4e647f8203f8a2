format: matrix-item/2
description: The solid arc turns a quarter clockwise at each step, and the dashed one a quarter
  anticlockwise.
tags: {level: medium, form: series, rule: rotation, elements: arcs}
components:
  outer: {shape: arc, size: 0.85, stroke: 0.035}
  inner: {shape: arc, size: 0.5, line: dashed}
rules:
  - {component: outer, attribute: orientation, rule: progression}
  - {component: inner, attribute: orientation, rule: progression}
series:
  - {outer: {orientation: 0}, inner: {orientation: 90}}
  - {outer: {orientation: 90}, inner: {orientation: 0}}
  - {outer: {orientation: 180}, inner: {orientation: 270}}
  - {outer: {orientation: 270}, inner: {orientation: 180}}
  - "?"
options:
  - {outer: {orientation: 180}, inner: {orientation: 270}}
  - {outer: {orientation: 0}, inner: {orientation: 90}}
  - {outer: {orientation: 270}, inner: {orientation: 270}}
  - {outer: {orientation: 180}, inner: {orientation: 90}}
  - {outer: {orientation: 0}, inner: {orientation: 270}}
  - {outer: {orientation: 270}, inner: {orientation: 90}}
answer: 2
