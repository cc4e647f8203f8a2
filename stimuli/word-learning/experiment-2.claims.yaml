format: claims/1
claims:
  - claim: Sequential chooses just as Solo does, set by set.
    cite: Kandaswamy and Forbus, Simulation Experiment 2 and Figure 4
    table: trials
    where: {condition: sequential}
    count: 80
    expect:
      choice: {equals: {where: {condition: solo}}}

  - claim: That is because the two standards are never generalised.
    cite: Kandaswamy and Forbus, Simulation Experiment 2
    where: {condition: sequential}
    expect: {generalised: 0}
