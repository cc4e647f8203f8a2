format: experiment/1
description: Three connected facts against four separate ones, as the trickle-down constant grows.
task: match
settings:
  base: chase.krf#Garden
  target: chase.krf#Field
sweep:
  trickle_down: {from: 0, to: 8}
plots:
  - name: score
    kind: lines
    title: Trickle-down rewards depth
    x: trickle_down
    y: score
