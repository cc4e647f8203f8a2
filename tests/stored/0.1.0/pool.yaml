format: pool/1
name: on
generalisations:
- examples: [case, case]
  facts:
  - {fact: (supports (GenEntFn 1 0 on) (GenEntFn 0 0 on)), count: 2}
  - {fact: (isa (GenEntFn 0 0 on) Small), count: 1}
outliers:
- name: case
  facts: [(contains box key)]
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
      probability_weighting: false
      time_limit: 60.0
      max_hypotheses: 250000
predicates: []
specialisations: []
