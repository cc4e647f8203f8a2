format: claims/1
claims:
  - claim: With edges, Comparison sometimes chooses the object match.
    cite: Kandaswamy and Forbus, Discussion, where it is a hypothesis
    where: {encoding.level: edges, condition: comparison}
    count: 3
    expect:
      relational: {below: {where: {encoding.level: objects}}}
      generalised: 1
