# yaml-language-server: $schema=../../schemas/experiment.schema.json
format: experiment/1
description: >
  Which limit earns its place: each one alone, and all but each one, on the similarity model and on
  structure mapping.
skip: It makes about 200 fits, which take some minutes.
task: human-comparison
settings:
  items: $RAVENSPEC_REFERENCE_DATA/mars/items
  responses: $RAVENSPEC_REFERENCE_DATA/mars/responses.csv
  cross_validation: {by: template, folds: 8}
  baseline: [elements, rules]
  models:
    - model: people
      name: no-limit
      fit: all
      hold: {clutter: 0, load: 0, correspondence: 0, across: 0, measuring: 0, resemblance: 0}
    - model: people
      name: only-clutter
      fit: all
      hold: {load: 0, correspondence: 0, across: 0, measuring: 0, resemblance: 0}
    - model: people
      name: only-load
      fit: all
      hold: {clutter: 0, correspondence: 0, across: 0, measuring: 0, resemblance: 0}
    - model: people
      name: only-correspondence
      fit: all
      hold: {clutter: 0, load: 0, across: 0, measuring: 0, resemblance: 0}
    - model: people
      name: only-across
      fit: all
      hold: {clutter: 0, load: 0, correspondence: 0, measuring: 0, resemblance: 0}
    - model: people
      name: only-measuring
      fit: all
      hold: {clutter: 0, load: 0, correspondence: 0, across: 0, resemblance: 0}
    - model: people
      name: only-resemblance
      fit: all
      hold: {clutter: 0, load: 0, correspondence: 0, across: 0, measuring: 0}
    - model: people
      name: all
      fit: all
    - model: people
      name: without-clutter
      fit: all
      hold: {clutter: 0}
    - model: people
      name: without-load
      fit: all
      hold: {load: 0}
    - model: people
      name: without-correspondence
      fit: all
      hold: {correspondence: 0}
    - model: people
      name: without-across
      fit: all
      hold: {across: 0}
    - model: people
      name: without-measuring
      fit: all
      hold: {measuring: 0}
    - model: people
      name: without-resemblance
      fit: all
      hold: {resemblance: 0}
    - model: people
      name: mapping-no-limit
      options: {theory: structure-mapping}
      fit: all
      hold: {clutter: 0, load: 0, correspondence: 0, across: 0, measuring: 0, resemblance: 0}
    - model: people
      name: mapping-only-clutter
      options: {theory: structure-mapping}
      fit: all
      hold: {load: 0, correspondence: 0, across: 0, measuring: 0, resemblance: 0}
    - model: people
      name: mapping-only-load
      options: {theory: structure-mapping}
      fit: all
      hold: {clutter: 0, correspondence: 0, across: 0, measuring: 0, resemblance: 0}
    - model: people
      name: mapping-only-correspondence
      options: {theory: structure-mapping}
      fit: all
      hold: {clutter: 0, load: 0, across: 0, measuring: 0, resemblance: 0}
    - model: people
      name: mapping-only-measuring
      options: {theory: structure-mapping}
      fit: all
      hold: {clutter: 0, load: 0, correspondence: 0, across: 0, resemblance: 0}
    - model: people
      name: mapping-only-resemblance
      options: {theory: structure-mapping}
      fit: all
      hold: {clutter: 0, load: 0, correspondence: 0, across: 0, measuring: 0}
    - model: people
      name: mapping-all
      options: {theory: structure-mapping}
      fit: all
      hold: {across: 0}
record: [comparison, summary]
