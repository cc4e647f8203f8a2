format: experiment/1
description: Which cues, at which level, give baboons' errors? Each version is fitted afresh.
task: oddity
settings:
  designs:
    - name: shapes
      shapes: $RAVENSPEC_REFERENCE_DATA/quadrilaterals/shapes.csv
      conditions: $RAVENSPEC_REFERENCE_DATA/quadrilaterals/errors.csv
      errors: baboons
  fit: [shape_weight, fact_weight, lapse]
sweep:
  cues: [both, shape, facts]
  encoding.level: [edges, objects]
plots:
  - name: cues
    title: Agreement with baboons' errors
    kind: bars
    x: encoding.level
    y: rmse
    colour: cues
