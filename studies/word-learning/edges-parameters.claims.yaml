# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: With edges, Comparison sometimes chooses the object match, whatever the parameters.
    cite: Kandaswamy and Forbus, Discussion, where it is a hypothesis
    count: 12
    expect:
      relational: {below: 1}
