format: claims/1
claims:
  - claim: Regularity accounts for adults' errors over the 11 shapes better than likeness of shape does.
    cite: Sablé-Meyer et al. (2021)
    where: {design: shapes, encoding.level: edges, cues: facts}
    expect:
      cross_validated_r: {above: {where: {cues: shape}}}
