format: family/1
name: medals

catalogue:
  attributes:
    rim:
      type: ordinal
      sets: stroke
      scale: {hairline: 0.01, thin: 0.03, medium: 0.05, thick: 0.07, heavy: 0.09}
      implies: [stroke]
  rules:
    mean:
      types: [ordinal]
      holds: [c = (a + b) / 2, b != a]
      says: is the mean of the two before

layouts:
  medal:
    frame:
      size: 0.85
      values: {shape: [circle, hexagon, octagon]}
      follows:
        shape: [constant, distribution-of-three]
        rim: [constant, progression, mean]
    emblem:
      size: 0.4
      values:
        shape: [star, heart, cross, diamond]
        shading: [white, light, grey, dark, black]
      follows:
        shape: [constant, distribution-of-three]
        shading: [constant, distribution-of-three]
