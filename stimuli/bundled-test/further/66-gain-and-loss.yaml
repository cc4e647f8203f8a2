format: matrix-item/2
description: Red discs count as plus one and blue ones as minus one. The third cell of each row
  is the sum of the first two.
tags: {level: hard, form: "3x3", rule: sum, elements: colour}
catalogue:
  attributes:
    charge:
      type: ordinal
      scale: {"-3": {colour: blue, number: 3}, "-2": {colour: blue, number: 2}, "-1": {colour: blue, number: 1},
              "0": {number: 0}, "1": {colour: red, number: 1}, "2": {colour: red, number: 2}, "3": {colour: red, number: 3}}
      first: -3
      implies: [colour, number]
defaults: {shape: circle, grid: 2}
rules:
  - {attribute: charge, rule: sum, along: row}
matrix:
  - [{colour: red, number: 3}, {colour: blue, number: 1}, {colour: red, number: 2}]
  - [{colour: blue, number: 2}, {colour: red, number: 1}, {colour: blue, number: 1}]
  - [{colour: red, number: 1}, {colour: blue, number: 3}, "?"]
options:
  - {colour: red, number: 3}
  - {colour: blue, number: 2}
  - {colour: blue, number: 1}
  - {colour: red, number: 1}
  - {colour: red, number: 2}
  - {colour: blue, number: 3}
answer: 2
