# The named shapes. Each is drawn in a box from -100 to 100, with y pointing down, and turns about
# 0,0. A figure's `size` is the side of that box. A shape is SVG path data, whose subpaths are
# filled where they end in Z and are lines where they do not; or it is a regular polygon or star
# with its corners on the circle that fills the box.
shapes:
  # The six shapes of the Sandia tool. Each fills the box.
  ellipse: {corners: 64, start: 0}
  rectangle: M-100,-100 H100 V100 H-100 Z
  triangle: M0,-100 L100,100 H-100 Z
  trapezoid: M-50,-100 H50 L100,100 H-100 Z
  tee: M-100,-100 H100 V-50 H50 V100 H-50 V-50 H-100 Z
  kite: M0,-100 L100,-50 0,100 -100,-50 Z

  circle: {corners: 64, start: 0}
  square: M-100,-100 H100 V100 H-100 Z
  equilateral: {corners: 3}
  diamond: {corners: 4}
  tetragon: {corners: 4, start: -45}
  pentagon: {corners: 5}
  hexagon: {corners: 6}
  heptagon: {corners: 7}
  octagon: {corners: 8, start: -67.5}
  nonagon: {corners: 9}
  decagon: {corners: 10}
  right-triangle: M-100,-100 L100,100 H-100 Z
  parallelogram: M-50,-55 H100 L50,55 H-100 Z
  bar: M-20,-100 H20 V100 H-20 Z

  star-3: {corners: 3, waist: 0.25}
  star-4: {corners: 4, waist: 0.38}
  star: {corners: 5, waist: 0.42}
  star-6: {corners: 6, waist: 0.55}
  star-7: {corners: 7, waist: 0.55}
  star-8: {corners: 8, waist: 0.55}
  cross: M-33,-100 H33 V-33 H100 V33 H33 V100 H-33 V33 H-100 V-33 H-33 Z
  arrow: M0,-100 L65,-20 H25 V100 H-25 V-20 H-65 Z
  double-arrow: M0,-100 L55,-35 H20 V35 H55 L0,100 -55,35 H-20 V-35 H-55 Z
  chevron: M0,-75 L90,15 V75 L0,-15 -90,75 V15 Z
  heart: M0,95 C-45,55 -100,15 -100,-38 C-100,-100 -20,-112 0,-48 C20,-112 100,-100 100,-38 C100,15 45,55 0,95 Z
  drop: M0,-100 L54,7 A62,62 0 1 1 -54,7 Z
  hourglass: M-70,-100 H70 L12,0 70,100 H-70 L-12,0 Z
  house: M0,-100 L85,-15 V100 H-85 V-15 Z

  # These have no mirror axis, so that a mirror image differs from every turn.
  ell: M-65,-100 H-10 V45 H65 V100 H-65 Z
  flag: M-60,-100 L75,-50 -35,-5 V100 H-60 Z
  bolt: M5,-100 H55 L15,-25 H60 L-45,100 -15,15 H-60 Z
  pinwheel: M-20,-20 V-100 L45,-75 20,-20 H100 L75,45 20,20 V100 L-45,75 -20,20 H-100 L-75,-45 Z

  # Parts of the circle that fills the box. They turn about its centre.
  sector: M0,0 V-100 A100,100 0 0 1 100,0 Z
  wedge: M0,0 V-100 A100,100 0 0 1 70.711,-70.711 Z
  semicircle: M-100,0 A100,100 0 0 1 100,0 Z
  three-quarters: M0,0 H100 A100,100 0 1 1 0,-100 Z
  notched-disc: M0,0 L50,-86.603 A100,100 0 1 1 -50,-86.603 Z
  slotted-disc: M-22,-40 H22 V-97.55 A100,100 0 1 1 -22,-97.55 Z
  crescent: M50,-86.603 A100,100 0 1 0 50,86.603 A88,88 0 0 1 50,-86.603 Z

  # With a hole.
  ring: M100,0 A100,100 0 0 1 -100,0 A100,100 0 0 1 100,0 Z M55,0 A55,55 0 0 1 -55,0 A55,55 0 0 1 55,0 Z
  frame: M-100,-100 H100 V100 H-100 Z M-55,-55 H55 V55 H-55 Z

  # Lines and open curves.
  line: M0,-100 V100
  ray: M0,0 V-100
  pointer: M0,100 V-100 M-35,-55 L0,-100 35,-55
  angle: M-100,-100 V100 H100
  plus: M0,-100 V100 M-100,0 H100
  saltire: M-100,-100 L100,100 M100,-100 L-100,100
  arc: M-100,0 A100,100 0 0 1 100,0
  quarter-arc: M0,-100 A100,100 0 0 1 100,0
  bow: M-100,25 Q0,-75 100,25
  wave: M-100,0 Q-75,-50 -50,0 T0,0 T50,0 T100,0
  zigzag: M-100,22 L-60,-22 -20,22 20,-22 60,22 100,-22
  hook: M40,-100 V55 A45,45 0 0 1 -50,55
  spiral: M0,0 A20,20 0 0 1 40,0 A45,45 0 0 1 -50,0 A68,68 0 0 1 86,0 A93,93 0 0 1 -100,0

  # Digits and capital letters, as lines.
  "0": M-55,-45 A55,55 0 0 1 55,-45 V45 A55,55 0 0 1 -55,45 V-45
  "1": M-35,-60 L10,-100 V100
  "2": M-55,-50 C-55,-117 55,-117 55,-48 C55,-5 -10,35 -55,100 H58
  "3": M-50,-65 C-35,-118 52,-110 52,-53 C52,-20 20,-8 -10,-8 C30,-8 58,10 58,46 C58,112 -45,120 -57,60
  "4": M30,100 V-100 L-62,45 H65
  "5": M48,-100 H-40 L-50,-10 C-10,-48 58,-28 58,36 C58,112 -42,120 -57,62
  "6": M45,-80 C0,-125 -56,-90 -56,0 V42 A56,58 0 0 0 56,42 A56,58 0 0 0 -56,42
  "7": M-58,-100 H58 L-18,100
  "8": M0,-8 A46,46 0 0 1 0,-100 A46,46 0 0 1 0,-8 A56,54 0 0 0 0,100 A56,54 0 0 0 0,-8
  "9": M-45,80 C0,125 56,90 56,0 V-42 A56,58 0 0 0 -56,-42 A56,58 0 0 0 56,-42
  A: M-70,100 L0,-100 70,100 M-49,40 H49
  B: M-55,-5 H5 A47,47 0 0 0 5,-100 H-55 V100 H10 A52,52 0 0 0 10,-5 H5
  C: M62,-64 A80,100 0 1 0 62,64
  D: M-60,-100 V100 H-20 A85,100 0 0 0 -20,-100 H-60
  E: M55,-100 H-55 V100 H55 M-55,0 H40
  F: M55,-100 H-50 V100 M-50,0 H38
  G: M60,-68 A78,100 0 1 0 66,58 V8 H10
  H: M-60,-100 V100 M60,-100 V100 M-60,0 H60
  I: M0,-100 V100 M-30,-100 H30 M-30,100 H30
  J: M45,-100 V52 A48,48 0 0 1 -51,52
  K: M-55,-100 V100 M55,-100 L-55,25 M-20,-15 L60,100
  L: M-50,-100 V100 H55
  M: M-75,100 V-100 L0,50 75,-100 V100
  N: M-60,100 V-100 L60,100 V-100
  O: M-78,0 A78,100 0 0 1 78,0 A78,100 0 0 1 -78,0
  P: M-52,100 V-100 H5 A55,55 0 0 1 5,10 H-52
  Q: M-78,0 A78,100 0 0 1 78,0 A78,100 0 0 1 -78,0 M20,40 L78,100
  R: M-55,100 V-100 H5 A52,52 0 0 1 5,4 H-55 M0,4 L58,100
  S: M55,-62 C40,-118 -55,-110 -55,-52 C-55,-20 -25,-8 0,0 C25,8 55,20 55,52 C55,110 -40,118 -55,62
  T: M-68,-100 H68 M0,-100 V100
  U: M-60,-100 V40 A60,60 0 0 0 60,40 V-100
  V: M-68,-100 L0,100 68,-100
  W: M-95,-100 L-48,100 0,-60 48,100 95,-100
  X: M-62,-100 L62,100 M62,-100 L-62,100
  Y: M-65,-100 L0,5 65,-100 M0,5 V100
  Z: M-58,-100 H58 L-58,100 H58
