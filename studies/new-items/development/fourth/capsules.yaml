format: matrix-item/2
description: The shell grows along rows with its shape constant, while cores are distributed in threes.
tags: {kind: classic}
components:
  shell: {}
  core: {}
matrix:
- - shell: {shape: circle, size: 0.42}
    core: {shape: heart, size: 0.18, shading: black}
  - shell: {shape: circle, size: 0.62}
    core: {shape: cross, size: 0.18, shading: black}
  - shell: {shape: circle, size: 0.84}
    core: {shape: star, size: 0.18, shading: black}
- - shell: {shape: square, size: 0.42}
    core: {shape: cross, size: 0.18, shading: black}
  - shell: {shape: square, size: 0.62}
    core: {shape: star, size: 0.18, shading: black}
  - shell: {shape: square, size: 0.84}
    core: {shape: heart, size: 0.18, shading: black}
- - shell: {shape: hexagon, size: 0.42}
    core: {shape: star, size: 0.18, shading: black}
  - shell: {shape: hexagon, size: 0.62}
    core: {shape: heart, size: 0.18, shading: black}
  - '?'
options:
- shell: {shape: circle, size: 0.84}
  core: {shape: cross, size: 0.18, shading: black}
- shell: {shape: circle, size: 0.84}
  core: {shape: star, size: 0.18, shading: black}
- shell: {shape: hexagon, size: 0.84}
  core: {shape: cross, size: 0.18, shading: black}
- shell: {shape: hexagon, size: 0.62}
  core: {shape: cross, size: 0.18, shading: black}
- shell: {shape: hexagon, size: 0.62}
  core: {shape: star, size: 0.18, shading: black}
- shell: {shape: hexagon, size: 0.84}
  core: {shape: star, size: 0.18, shading: black}
- shell: {shape: circle, size: 0.62}
  core: {shape: star, size: 0.18, shading: black}
- shell: {shape: circle, size: 0.62}
  core: {shape: cross, size: 0.18, shading: black}
answer: 3
