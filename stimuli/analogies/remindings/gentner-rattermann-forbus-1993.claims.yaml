format: claims/1
claims:
  - claim: A probe with a like cast recalls its story more often than an analogy does.
    cite: Gentner, Rattermann and Forbus (1993), on what is recalled.
    where: {condition: [literal, surface]}
    expect:
      source_retrieved: {above: {where: {condition: analogy}}}

  - claim: A probe with the same causes is a sounder match than one with a like cast.
    cite: Gentner, Rattermann and Forbus (1993), on what is judged sound.
    where: {condition: [literal, analogy]}
    expect:
      source_score: {above: {where: {condition: surface}}}

  - claim: Soundness comes from the causes, and not from the events alone.
    cite: Gentner, Rattermann and Forbus (1993), on what is judged sound.
    where: {condition: analogy}
    expect:
      source_score: {above: {where: {condition: events}}}
