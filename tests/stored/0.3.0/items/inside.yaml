format: matrix-item/2
shapes:
  large: {shape: square, size: 0.5, at: [0.35, 0.5]}
  within: {shape: dot, at: [0.35, 0.5]}
  beside: {shape: dot, at: [0.85, 0.5]}
concept:
  examples: [[large, within], [{shape: large, size: 0.4}, within]]
  counterexamples: [[large, beside], []]
options: [[{shape: large, size: 0.45}, beside], [{shape: large, size: 0.45}, within]]
answer: 2
