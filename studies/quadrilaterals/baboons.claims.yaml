format: claims/1
claims:
  - claim: Regularity accounts for baboons' errors worse than likeness of shape does.
    cite: Sablé-Meyer et al. (2021)
    where: {encoding.level: edges, cues: facts}
    expect:
      cross_validated_r: {below: {where: {cues: shape}}}
