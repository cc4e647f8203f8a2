# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: Two stages of mapping solve geometric analogies above chance, at every level of encoding.
    cite: Lovett, Tomai, Forbus and Usher (2009)
    count: 3
    expect:
      accuracy: {above: {field: chance}}
