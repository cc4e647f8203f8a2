format: experiment/1
description: How well does the model, as it is shipped, predict adults' errors?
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
plots:
  - name: shapes
    title: Predicted errors for each shape, and adults' (dashed)
    kind: bars
    table: conditions
    where: {design: shapes}
    x: reference
    y: error
    baseline: observed
