# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: Layer 5 sets the distractors' sequences apart from the others.
    cite: Mekik, Sun and Dai (2018), section 4.3
    where: {layer: 5}
    count: 2
    expect:
      mean: {above: {field: chance}}
