format: matrix-item/2
description: The third target has the outer colour of the second as its centre and the centre colour of the first as its rim.
tags: {kind: unusual}
components:
  rim: {shape: circle, size: 0.8}
  core: {shape: circle, size: 0.38}
matrix:
- - rim: {colour: red}
    core: {colour: yellow}
  - rim: {colour: blue}
    core: {colour: green}
  - rim: {colour: yellow}
    core: {colour: blue}
- - rim: {colour: green}
    core: {colour: red}
  - rim: {colour: yellow}
    core: {colour: blue}
  - rim: {colour: red}
    core: {colour: yellow}
- - rim: {colour: blue}
    core: {colour: pink}
  - rim: {colour: green}
    core: {colour: yellow}
  - '?'
options:
- rim: {colour: pink}
  core: {colour: green}
- rim: {colour: pink}
  core: {colour: yellow}
- rim: {colour: pink}
  core: {colour: red}
- rim: {colour: blue}
  core: {colour: yellow}
- rim: {colour: pink}
  core: {colour: sky}
- rim: {colour: blue}
  core: {colour: green}
- rim: {colour: blue}
  core: {colour: red}
- rim: {colour: blue}
  core: {colour: sky}
answer: 1
