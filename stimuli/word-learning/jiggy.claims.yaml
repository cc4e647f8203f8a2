# A binary relation scores 0.0085 and an attribute 0.0045. With n further attributes, a standard
# holds two relations and 2 (n + 1) attributes, so it scores 0.026 + 0.009 n against itself.
format: claims/1
claims:
  - claim: Comparison leaves one generalisation, of one thing above another of the same shape.
    cite: Kandaswamy and Forbus, Table 1
    table: generalisations
    count: 10
    expect:
      condition: comparison
      facts:
        - (above (GenEntFn 1 0 jiggy) (GenEntFn 0 0 jiggy))
        - (sameShapes (GenEntFn 1 0 jiggy) (GenEntFn 0 0 jiggy))

  - claim: With kinds alone, the relational match shares two relations and the object match a kind.
    cite: "Arithmetic: 0.017 / 0.026 and 0.0045 / 0.026"
    table: trials
    where: {attributes: 0, condition: solo}
    expect:
      relational_score: {equals: 0.653846, within: 0.000001}
      object_score: {equals: 0.173077, within: 0.000001}

  - claim: Nine further attributes turn that around.
    cite: "Arithmetic: 0.017 / 0.107 and 0.045 / 0.107"
    table: trials
    where: {attributes: 9, condition: solo}
    expect:
      relational_score: {equals: 0.158879, within: 0.000001}
      object_score: {equals: 0.420561, within: 0.000001}

  - claim: Without comparison, the relational match wins up to two further attributes.
    cite: "Arithmetic: 0.017 > 0.0045 x 3"
    table: trials
    where: {attributes: {at_most: 2}, condition: [solo, sequential]}
    expect: {choice: relational}

  - claim: From three on, the object match does.
    cite: "Arithmetic: 0.017 < 0.0045 x 4"
    table: trials
    where: {attributes: {at_least: 3}, condition: [solo, sequential]}
    expect: {choice: object}

  - claim: The standards always merge at a threshold of 0.1, and never at 0.8.
    cite: Kandaswamy and Forbus, Simulation Experiments 1 and 2
    table: trials
    where: {condition: [comparison, sequential]}
    expect:
      standards_score: {at_least: 0.1, below: 0.8}

  - claim: After comparison, nothing is left that the object match could align with.
    cite: Kandaswamy and Forbus, Simulation Experiment 1
    table: trials
    where: {condition: comparison}
    expect: {choice: relational, object_score: 0}
