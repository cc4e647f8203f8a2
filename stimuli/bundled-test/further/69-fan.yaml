format: matrix-item/2
description: The two arms open by the same angle at each step, one to each side.
tags: {level: medium, form: series, rule: progression, elements: line segments}
components:
  left: {shape: ray, size: 0.85, stroke: 0.035}
  right: {shape: ray, size: 0.85, stroke: 0.035}
rules:
  - {component: left, attribute: orientation, rule: progression}
  - {component: right, attribute: orientation, rule: progression}
series:
  - {left: {orientation: -15}, right: {orientation: 15}}
  - {left: {orientation: -45}, right: {orientation: 45}}
  - {left: {orientation: -75}, right: {orientation: 75}}
  - {left: {orientation: -105}, right: {orientation: 105}}
  - "?"
options:
  - {left: {orientation: -105}, right: {orientation: 105}}
  - {left: {orientation: -105}, right: {orientation: 165}}
  - {left: {orientation: -105}, right: {orientation: 135}}
  - {left: {orientation: -135}, right: {orientation: 105}}
  - {left: {orientation: -135}, right: {orientation: 165}}
  - {left: {orientation: -135}, right: {orientation: 135}}
answer: 6
