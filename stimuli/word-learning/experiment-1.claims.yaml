format: claims/1
claims:
  - claim: Comparison picks the relational match in all 8 sets, at every attribute count.
    cite: Kandaswamy and Forbus, Simulation Experiment 1 and Figure 3
    where: {condition: comparison}
    count: 10
    expect: {relational: 1, generalised: 1, sets: 8}

  - claim: In Solo, relational choices fall as attributes are added.
    cite: Kandaswamy and Forbus, Simulation Experiment 1 and Figure 3
    where: {condition: solo, attributes: 5}
    expect:
      relational: {below: {where: {attributes: 0}}, above: {where: {attributes: 9}}}

  - claim: With many attributes, Solo prefers the object match, as the children did.
    cite: Kandaswamy and Forbus, Introduction and Simulation Experiment 1
    where: {condition: solo, attributes: 9}
    expect:
      relational: {below: 0.5}

  - claim: At five further attributes, Solo is relational only in the sets of four relations or more.
    cite: "Arithmetic: 3 x 0.0085 < 6 x 0.0045 < 4 x 0.0085, and 2 of the 8 sets hold that many"
    where: {condition: solo, attributes: 5}
    expect: {relational: 0.25, ties: 0}
