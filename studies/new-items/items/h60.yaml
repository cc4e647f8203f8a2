format: matrix-item/2
description: Tiles with no edge neighbour vanish.
tags: {kind: unusual}
analogy:
- - shape: square
    size: 0.203
    at: [0.196, 0.196]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.399, 0.196]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.601, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.196]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.196, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.196, 0.601]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.399, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.601]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.196, 0.804]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.804]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.804]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.804, 0.804]
    shading: dark
- - shape: square
    size: 0.203
    at: [0.196, 0.196]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.399, 0.196]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.601, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.196, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.196, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.601]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.196, 0.804]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.804]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.804]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.804, 0.804]
    shading: dark
- - shape: square
    size: 0.203
    at: [0.196, 0.196]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.399, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.196]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.804, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.196, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.399]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.804, 0.399]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.196, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.601]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.601, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.196, 0.804]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.399, 0.804]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.601, 0.804]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.804]
    shading: white
- '?'
options:
- - shape: square
    size: 0.203
    at: [0.196, 0.196]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.399, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.196, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.399]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.196, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.601]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.601, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.196, 0.804]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.399, 0.804]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.601, 0.804]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.804]
    shading: white
- - shape: square
    size: 0.203
    at: [0.196, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.196]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.804, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.196, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.399]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.196, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.601]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.601, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.196, 0.804]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.399, 0.804]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.601, 0.804]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.804]
    shading: white
- - shape: square
    size: 0.203
    at: [0.196, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.196, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.399]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.804, 0.399]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.196, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.601]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.601, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.196, 0.804]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.399, 0.804]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.601, 0.804]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.804]
    shading: white
- - shape: square
    size: 0.203
    at: [0.196, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.196, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.399]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.196, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.601]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.601, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.196, 0.804]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.399, 0.804]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.601, 0.804]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.804]
    shading: white
- - shape: square
    size: 0.203
    at: [0.196, 0.196]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.399, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.196]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.804, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.196, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.399]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.804, 0.399]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.196, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.601]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.601, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.196, 0.804]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.399, 0.804]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.601, 0.804]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.804]
    shading: white
- - shape: square
    size: 0.203
    at: [0.196, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.196]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.804, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.196, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.399]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.804, 0.399]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.196, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.601]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.601, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.196, 0.804]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.399, 0.804]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.601, 0.804]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.804]
    shading: white
- - shape: square
    size: 0.203
    at: [0.196, 0.196]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.399, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.196, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.399]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.804, 0.399]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.196, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.601]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.601, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.196, 0.804]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.399, 0.804]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.601, 0.804]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.804]
    shading: white
- - shape: square
    size: 0.203
    at: [0.196, 0.196]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.399, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.196]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.804, 0.196]
    shading: white
  - shape: square
    size: 0.203
    at: [0.196, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.601, 0.399]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.399]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.196, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.399, 0.601]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.601, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.601]
    shading: white
  - shape: square
    size: 0.203
    at: [0.196, 0.804]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.399, 0.804]
    shading: dark
  - shape: square
    size: 0.203
    at: [0.601, 0.804]
    shading: white
  - shape: square
    size: 0.203
    at: [0.804, 0.804]
    shading: white
answer: 6
