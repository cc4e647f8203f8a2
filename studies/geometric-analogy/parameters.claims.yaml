# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: Two stages of mapping solve geometric analogies above chance, whatever the parameters.
    cite: Lovett, Tomai, Forbus and Usher (2009)
    count: 18
    expect:
      accuracy: {above: {field: chance}}
