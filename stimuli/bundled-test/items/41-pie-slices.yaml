format: matrix-item/2
description: The third cell of each row has every slice of the first two, and each row has each
  of three colours once.
tags: {level: hard, form: "3x3", rule: or, elements: sectors}
backdrop: {shape: circle, size: 0.8}
components:
  slices: {shape: wedge, size: 0.8}
rules:
  - {component: slices, attribute: edges, rule: or, along: row}
  - {component: slices, attribute: colour, rule: distribution-of-three, along: row}
matrix:
  - - {slices: [{orientation: 0, colour: green}]}
    - {slices: [{orientation: 135, colour: orange}, {orientation: 180, colour: orange}]}
    - {slices: [{orientation: 0, colour: blue}, {orientation: 135, colour: blue}, {orientation: 180, colour: blue}]}
  - - {slices: [{orientation: 45, colour: orange}, {orientation: 270, colour: orange}]}
    - {slices: [{orientation: 90, colour: blue}, {orientation: 270, colour: blue}]}
    - {slices: [{orientation: 45, colour: green}, {orientation: 90, colour: green}, {orientation: 270, colour: green}]}
  - - {slices: [{orientation: 90, colour: blue}, {orientation: 225, colour: blue}]}
    - {slices: [{orientation: 225, colour: green}, {orientation: 315, colour: green}]}
    - "?"
options:
  - {slices: [{orientation: 90, colour: blue}, {orientation: 315, colour: blue}]}
  - {slices: [{orientation: 90, colour: orange}, {orientation: 315, colour: orange}]}
  - {slices: [{orientation: 90, colour: blue}, {orientation: 225, colour: blue}, {orientation: 270, colour: blue}, {orientation: 315, colour: blue}]}
  - {slices: [{orientation: 90, colour: blue}, {orientation: 270, colour: blue}, {orientation: 315, colour: blue}]}
  - {slices: [{orientation: 90, colour: orange}, {orientation: 225, colour: orange}, {orientation: 315, colour: orange}]}
  - {slices: [{orientation: 90, colour: blue}, {orientation: 225, colour: blue}, {orientation: 315, colour: blue}]}
  - {slices: [{orientation: 90, colour: orange}, {orientation: 225, colour: orange}, {orientation: 270, colour: orange}, {orientation: 315, colour: orange}]}
  - {slices: [{orientation: 90, colour: orange}, {orientation: 270, colour: orange}, {orientation: 315, colour: orange}]}
answer: 5
