# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: A young child matches a relation within a dimension better than across dimensions.
    cite: Kotovsky and Gentner (1996)
    where: {condition: standard-alone, group: within, retrieval.match.minimal_ascension: false}
    count: 16
    expect:
      accuracy: {above: {where: {group: across}}}
