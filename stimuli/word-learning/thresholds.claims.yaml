format: claims/1
claims:
  - claim: The standards are generalised when the threshold and the attribute count are both low.
    cite: Kandaswamy and Forbus, Simulation Experiment 2 and Figure 5
    where: {assimilation_threshold: {at_most: 0.3}, attributes: {at_most: 2}}
    count: 9
    expect: {generalised: 1, relational: 1}

  - claim: When both are high they are not, and the object match wins.
    cite: Kandaswamy and Forbus, Simulation Experiment 2 and Figure 5
    where: {assimilation_threshold: {at_least: 0.6}, attributes: {at_least: 7}}
    count: 12
    expect:
      generalised: 0
      relational: {below: 0.5}

  - claim: At a threshold of 0.1, Sequential is Comparison.
    cite: Kandaswamy and Forbus, Simulation Experiment 1, where the two differ in nothing else
    where: {assimilation_threshold: 0.1}
    expect: {relational: 1}

  - claim: A lean encoding gives the relational match even where nothing is generalised.
    cite: "Arithmetic: the two relations of the poorest set, 0.017, outweigh a kind, 0.0045"
    where: {assimilation_threshold: 0.9, attributes: 0}
    expect: {generalised: 0, relational: 1}
