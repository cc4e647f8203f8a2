# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: Merging the most similar pairs, layer 5 agrees with the reference clusters at M = .72, SD = .10.
    cite: Mekik, Sun and Dai (2018), section 4.3, which does not name its linkage
    where: {linkage: single, layer: 5}
    expect:
      mean: {equals: 0.72, within: 0.02}
      sd: {equals: 0.10, within: 0.02}
