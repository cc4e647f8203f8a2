format: experiment/1
description: How far does the agreement with adults depend on the two weights, halved and doubled?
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
  shape_weight: [8.1, 16.2, 32.4]
  fact_weight: [0.575, 1.15, 2.3]
record: [summary]
plots:
  - name: weights
    title: Correlation with adults' errors
    kind: heat-map
    x: shape_weight
    y: fact_weight
    colour: r
    panels: design
