# With s attributes common to the standards, the object match aligns 2 s of them, at 0.0045 each.
# The relational match aligns each relation at 0.0085, and whichever of the s it has too.
format: claims/1
claims:
  - claim: Overlap among the standards' kinds makes object matches possible.
    cite: Kandaswamy and Forbus, Simulation Experiment 1, where it is a guess
    where: {sharing: standards, shared_attributes: {at_least: 2}}
    expect:
      relational: {below: 1}

  - claim: One shared attribute in nine changes nothing.
    cite: "Arithmetic: 0.009 < 0.017"
    where: {sharing: standards, shared_attributes: {at_most: 1}}
    expect: {relational: 1}

  - claim: From five on, the object match always wins.
    cite: "Arithmetic: 10 x 0.0045 > 5 x 0.0085, and no set has more than five relations"
    where: {sharing: standards, shared_attributes: {at_least: 5}}
    expect: {relational: 0}

  - claim: Attributes that all kinds share never help the object match.
    cite: "Arithmetic: the relational match aligns them too, and its relations besides"
    where: {sharing: all}
    count: 10
    expect: {relational: 1}
