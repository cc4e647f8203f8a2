format: claims/1
claims:
  - claim: With one standard, the category match is chosen at chance.
    cite: Gentner and Namy (1999). Chance gives 4 to 12 of 16 choices in 98% of cases.
    where: {condition: one-standard}
    expect:
      trials: 16
      accuracy: {equals: 0.5, within: 0.25}

  - claim: After a comparison the category match wins.
    cite: Gentner and Namy (1999)
    where: {condition: compared}
    expect:
      accuracy: {above: {field: chance}}

  - claim: It is chosen more often after a comparison than with one standard.
    cite: Gentner and Namy (1999)
    where: {condition: compared}
    expect:
      accuracy: {above: {where: {condition: one-standard}}}
