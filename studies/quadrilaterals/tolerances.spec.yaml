format: experiment/1
description: How far does the agreement with adults depend on the tolerances? Nothing is refitted.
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
sweep:
  encoding.tolerances.angle: [1, 2, 8]
  encoding.tolerances.length: [0.01, 0.02, 0.125]
record: [summary]
plots:
  - name: tolerances
    title: Correlation with adults' errors
    kind: heat-map
    x: encoding.tolerances.angle
    y: encoding.tolerances.length
    colour: r
    panels: design
