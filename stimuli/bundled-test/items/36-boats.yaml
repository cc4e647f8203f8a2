format: matrix-item/2
description: The sail grows along each row, and each row has each of three colours of hull once.
tags: {level: medium, form: "3x3", rule: progression, elements: own paths}
shapes:
  sail: M0,0 Q6,4 7,10 H0 Z
  hull: M0,0 H12 L10,3 H2 Z
components:
  top: {shape: sail, at: [0.5, 0.38], texture: horizontal}
  bottom: {shape: hull, at: [0.5, 0.8]}
rules:
  - {component: top, attribute: size, rule: progression, along: row}
  - {component: bottom, attribute: colour, rule: distribution-of-three, along: row}
matrix:
  - - {top: {size: 0.3}, bottom: {colour: brown}}
    - {top: {size: 0.45}, bottom: {colour: sky}}
    - {top: {size: 0.6}, bottom: {colour: red}}
  - - {top: {size: 0.3}, bottom: {colour: red}}
    - {top: {size: 0.45}, bottom: {colour: brown}}
    - {top: {size: 0.6}, bottom: {colour: sky}}
  - - {top: {size: 0.3}, bottom: {colour: sky}}
    - {top: {size: 0.45}, bottom: {colour: red}}
    - "?"
options:
  - {top: {size: 0.3}, bottom: {colour: sky}}
  - {top: {size: 0.6}, bottom: {colour: sky}}
  - {top: {size: 0.3}, bottom: {colour: red}}
  - {top: {size: 0.6}, bottom: {colour: brown}}
  - {top: {size: 0.3}, bottom: {colour: brown}}
  - {top: {size: 0.6}, bottom: {colour: red}}
answer: 4
