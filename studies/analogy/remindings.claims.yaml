# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: A surface match is recalled at least as often as an analogy, whatever the parameters.
    cite: Gentner, Rattermann and Forbus (1993)
    where: {condition: surface}
    count: 54
    expect:
      source_retrieved: {at_least: {where: {condition: analogy}}}
