format: matrix-item/2
description: In each row the ring, the cross and the dot are each in two of the three cells.
tags: {level: hard, form: "3x3", rule: distribution of two, elements: nested figures}
backdrop: {shape: square, size: 0.94}
components:
  hoop: {shape: circle, size: 0.85}
  lines: {shape: saltire, size: 0.55}
  hub: {shape: dot, size: 0.22}
rules:
  - {component: hoop, attribute: number, rule: distribution-of-two, along: row}
  - {component: lines, attribute: number, rule: distribution-of-two, along: row}
  - {component: hub, attribute: number, rule: distribution-of-two, along: row}
matrix:
  - [{hoop: {}, lines: {}}, {hoop: {}, hub: {}}, {lines: {}, hub: {}}]
  - [{lines: {}, hub: {}}, {hoop: {}, lines: {}}, {hoop: {}, hub: {}}]
  - [{hoop: {}, hub: {}}, {lines: {}, hub: {}}, "?"]
options:
  - {hub: {}}
  - []
  - {hoop: {}, lines: {}}
  - {lines: {}, hub: {}}
  - {hoop: {}}
  - {lines: {}}
  - {hoop: {}, hub: {}}
  - {hoop: {}, lines: {}, hub: {}}
answer: 3
