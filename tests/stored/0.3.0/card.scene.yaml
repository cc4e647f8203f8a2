format: scene/2
objects:
  - {shape: dog, name: rex, attributes: [Brown], size: 0.35, at: top, orientation: 20}
  - {path: "M0,0 L4,1 H0 Z", kind: Ramp, size: 0.4, at: bottom, shading: dark}
