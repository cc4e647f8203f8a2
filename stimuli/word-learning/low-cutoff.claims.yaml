# The paper says that the object match now always wins, in every condition. It does so here only
# once there are enough attributes; the last two claims state the difference.
format: claims/1
claims:
  - claim: The attributes of each standard stay in the generalisation, with probability 0.5.
    cite: Kandaswamy and Forbus, Simulation Experiment 1
    table: generalisations
    count: 80
    expect: {lowest_probability: 0.5}

  - claim: With many attributes the object match wins in every set, whatever the condition.
    cite: Kandaswamy and Forbus, Simulation Experiment 1
    where: {attributes: 9}
    count: 2
    expect: {relational: 0}

  - claim: Comparison no longer favours the relational match more than Solo does.
    cite: Kandaswamy and Forbus, Simulation Experiment 1
    where: {condition: comparison}
    expect:
      relational: {at_most: {where: {condition: solo}}}

  - claim: For jiggy, Comparison picks the object match from one further attribute up.
    cite: "Arithmetic: both of its animals now align, and 2 x 2 x 0.0045 > 0.017"
    table: trials
    where: {word: jiggy, condition: comparison, attributes: {at_least: 1}}
    expect: {choice: object}

  - claim: With no further attributes, the relational match still wins in every set.
    cite: "Arithmetic: two relations, 0.017, outweigh two kinds, 0.009"
    where: {attributes: 0}
    expect: {relational: 1}
