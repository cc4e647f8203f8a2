format: matrix-item/2
description: >-
  The bars are sorted from short to tall, and each keeps its colour.
source: Written by a language model that had not seen the rules that ravenspec knows.
tags: {kind: unusual}
analogy:
  - [{path: 'M0,0 H16 V54 H0 Z', size: 0.54, at: [0.2, 0.61], colour: red}, {path: 'M0,0 H16 V18 H0 Z', size: 0.18, at: [0.4, 0.79], colour: yellow}, {path: 'M0,0 H16 V72 H0 Z', size: 0.72, at: [0.6, 0.52], colour: blue}, {path: 'M0,0 H16 V36 H0 Z', size: 0.36, at: [0.8, 0.7], colour: green}]
  - [{path: 'M0,0 H16 V18 H0 Z', size: 0.18, at: [0.2, 0.79], colour: yellow}, {path: 'M0,0 H16 V36 H0 Z', size: 0.36, at: [0.4, 0.7], colour: green}, {path: 'M0,0 H16 V54 H0 Z', size: 0.54, at: [0.6, 0.61], colour: red}, {path: 'M0,0 H16 V72 H0 Z', size: 0.72, at: [0.8, 0.52], colour: blue}]
  - [{path: 'M0,0 H16 V72 H0 Z', size: 0.72, at: [0.2, 0.52], colour: yellow}, {path: 'M0,0 H16 V36 H0 Z', size: 0.36, at: [0.4, 0.7], colour: blue}, {path: 'M0,0 H16 V18 H0 Z', size: 0.18, at: [0.6, 0.79], colour: red}, {path: 'M0,0 H16 V54 H0 Z', size: 0.54, at: [0.8, 0.61], colour: green}]
  - "?"
options:
  - [{path: 'M0,0 H16 V18 H0 Z', size: 0.18, at: [0.2, 0.79], colour: red}, {path: 'M0,0 H16 V36 H0 Z', size: 0.36, at: [0.4, 0.7], colour: green}, {path: 'M0,0 H16 V54 H0 Z', size: 0.54, at: [0.6, 0.61], colour: blue}, {path: 'M0,0 H16 V72 H0 Z', size: 0.72, at: [0.8, 0.52], colour: yellow}]
  - [{path: 'M0,0 H16 V18 H0 Z', size: 0.18, at: [0.2, 0.79], colour: yellow}, {path: 'M0,0 H16 V36 H0 Z', size: 0.36, at: [0.4, 0.7], colour: blue}, {path: 'M0,0 H16 V54 H0 Z', size: 0.54, at: [0.6, 0.61], colour: red}, {path: 'M0,0 H16 V72 H0 Z', size: 0.72, at: [0.8, 0.52], colour: green}]
  - [{path: 'M0,0 H16 V18 H0 Z', size: 0.18, at: [0.2, 0.79], colour: yellow}, {path: 'M0,0 H16 V36 H0 Z', size: 0.36, at: [0.4, 0.7], colour: green}, {path: 'M0,0 H16 V54 H0 Z', size: 0.54, at: [0.6, 0.61], colour: red}, {path: 'M0,0 H16 V72 H0 Z', size: 0.72, at: [0.8, 0.52], colour: blue}]
  - [{path: 'M0,0 H16 V72 H0 Z', size: 0.72, at: [0.2, 0.52], colour: yellow}, {path: 'M0,0 H16 V54 H0 Z', size: 0.54, at: [0.4, 0.61], colour: green}, {path: 'M0,0 H16 V36 H0 Z', size: 0.36, at: [0.6, 0.7], colour: blue}, {path: 'M0,0 H16 V18 H0 Z', size: 0.18, at: [0.8, 0.79], colour: red}]
  - [{path: 'M0,0 H16 V18 H0 Z', size: 0.18, at: [0.2, 0.79], colour: red}, {path: 'M0,0 H16 V36 H0 Z', size: 0.36, at: [0.4, 0.7], colour: blue}, {path: 'M0,0 H16 V54 H0 Z', size: 0.54, at: [0.6, 0.61], colour: yellow}, {path: 'M0,0 H16 V72 H0 Z', size: 0.72, at: [0.8, 0.52], colour: green}]
  - [{path: 'M0,0 H16 V18 H0 Z', size: 0.18, at: [0.2, 0.79], colour: red}, {path: 'M0,0 H16 V36 H0 Z', size: 0.36, at: [0.4, 0.7], colour: blue}, {path: 'M0,0 H16 V54 H0 Z', size: 0.54, at: [0.6, 0.61], colour: green}, {path: 'M0,0 H16 V72 H0 Z', size: 0.72, at: [0.8, 0.52], colour: yellow}]
answer: 6
