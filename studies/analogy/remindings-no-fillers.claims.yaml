# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: Surface similarity governs the stage of recall, and structure how sound a match is.
    cite: Gentner, Rattermann and Forbus (1993)
    where: {condition: analogy}
    expect:
      source_content_score: {below: {where: {condition: surface}}}
      source_score: {above: {where: {condition: surface}}}
