format: geometric-analogy/1
description: A row gains one.
a:
  - {kind: Circle, position: [0.405, 0.5], size: 0.14}
  - {kind: Circle, position: [0.595, 0.5], size: 0.14}
b:
  - {kind: Circle, position: [0.31, 0.5], size: 0.14}
  - {kind: Circle, position: [0.5, 0.5], size: 0.14}
  - {kind: Circle, position: [0.69, 0.5], size: 0.14}
c:
  - {kind: Square, position: [0.31, 0.5], size: 0.14}
  - {kind: Square, position: [0.5, 0.5], size: 0.14}
  - {kind: Square, position: [0.69, 0.5], size: 0.14}
options:
  - - {kind: Circle, position: [0.215, 0.5], size: 0.14}
    - {kind: Circle, position: [0.405, 0.5], size: 0.14}
    - {kind: Circle, position: [0.595, 0.5], size: 0.14}
    - {kind: Circle, position: [0.785, 0.5], size: 0.14}
  - - {kind: Square, position: [0.215, 0.5], size: 0.14}
    - {kind: Square, position: [0.405, 0.5], size: 0.14}
    - {kind: Square, position: [0.595, 0.5], size: 0.14}
    - {kind: Square, position: [0.785, 0.5], size: 0.14}
  - - {kind: Square, position: [0.12, 0.5], size: 0.14}
    - {kind: Square, position: [0.31, 0.5], size: 0.14}
    - {kind: Square, position: [0.5, 0.5], size: 0.14}
    - {kind: Square, position: [0.69, 0.5], size: 0.14}
    - {kind: Square, position: [0.88, 0.5], size: 0.14}
  - - {kind: Square, position: [0.405, 0.5], size: 0.14}
    - {kind: Square, position: [0.595, 0.5], size: 0.14}
  - - {kind: Square, position: [0.31, 0.5], size: 0.14}
    - {kind: Square, position: [0.5, 0.5], size: 0.14}
    - {kind: Square, position: [0.69, 0.5], size: 0.14}
answer: 2
