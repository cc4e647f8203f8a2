format: pool/2
name: on
generalisations:
- examples: [case, case]
  facts:
  - {fact: (above (GenEntFn 1 0 on) (GenEntFn 0 0 on)), count: 2}
  - {fact: (touches (GenEntFn 1 0 on) (GenEntFn 0 0 on)), count: 2}
  - {fact: (isa (GenEntFn 1 0 on) Small), count: 1}
outliers: []
near_misses:
- name: case
  facts: [(above lamp desk)]
parameters:
  assimilation_threshold: 0.5
  probability_cutoff: 0.2
  retrieval:
    mac_within: 0.1
    mac_most: 3
    fac_within: 0.1
    fac_most: 3
    match:
      trickle_down: 8.0
      same_predicate: 0.0005
      different_predicate: 0.0002
      normalisation: max
      max_mappings: 3
      cutoff: 0.8
      required: []
      excluded: []
      identical_functions: false
      same_category: []
      minimal_ascension: false
      ascension_depth: 1
      ascension_decay: 0.8
      probability_weighting: false
      probability_as_utility: false
      time_limit: 60.0
      max_hypotheses: 250000
encoding:
  level: null
  tolerances: {angle: 2, length: 0.02, corner: 7, straightness: 0.03, junction: 0.01, proximity: 1, few_edges: 16}
  relations: null
predicates: []
specialisations: []
