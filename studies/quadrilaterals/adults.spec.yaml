format: experiment/1
description: Which cues, at which level, give adults' errors? Each version of the model is fitted afresh.
skip: It takes up to a minute.
task: oddity
settings:
  designs:
    - name: shapes
      shapes: $RAVENSPEC_REFERENCE_DATA/quadrilaterals/shapes.csv
      conditions: $RAVENSPEC_REFERENCE_DATA/quadrilaterals/errors.csv
      errors: adults
    - name: pairs
      shapes: $RAVENSPEC_REFERENCE_DATA/quadrilaterals/shapes.csv
      conditions: $RAVENSPEC_REFERENCE_DATA/quadrilaterals/pairs.csv
      errors: error
      pictures: 9
      scale: 0.15
      # Every third pair in alphabetical order, set aside before the model was designed.
      aside:
        - [hinge, random]
        - [hinge, square]
        - [isoTrapezoid, random]
        - [kite, losange]
        - [losange, random]
        - [parallelogram, random]
        - [random, rightKite]
        - [rectangle, square]
        - [rustedHinge, trapezoid]
  fit: [shape_weight, fact_weight, lapse]
sweep:
  cues: [both, shape, facts]
  encoding.level: [edges, objects]
plots:
  - name: cues
    title: Agreement with adults' errors, cross-validated
    kind: bars
    where: {part: all, encoding.level: edges}
    x: design
    y: cross_validated_r
    colour: cues
