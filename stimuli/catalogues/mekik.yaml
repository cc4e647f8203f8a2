# yaml-language-server: $schema=../../schemas/catalogue.schema.json
format: catalogue/1
description: The standard catalogue as Mekik, Sun and Dai count. Criteria use it unless they name another.
attributes:
  shape:
    description: The outline with its proportions.
    type: nominal
    sets: shape
    reads: together(shape, path, aspect)
    variety: 4
  shading:
    description: The grey of the fill. An empty cell is as white as an unfilled outline.
    type: ordinal
    sets: shading
    scale: [white, pale, light, grey, dark, black]
    reads: shading
    empty: 0
    tolerance: 0.1
  number:
    description: How many copies each figure has, so that an overlay is not a numerosity.
    type: ordinal
    sets: number
    scale: [1, 2, 3, 4, 5, 6, 7, 8, 9]
    reads: number
    frees: [layout]
