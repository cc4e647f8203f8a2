# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: The shapes that adults find hard are hard for the model, with either weight halved or doubled.
    cite: The adults' error rates of Sablé-Meyer et al. (2021). With 11 shapes, r = .602 has p = .05
    where: {design: shapes}
    count: 9
    expect:
      r: {above: 0.602}
