format: experiment/1
description: Does surface similarity govern what is recalled, and structure what is sound?
task: retrieval
settings:
  memory: memory
  probes:
    - {cases: probes/literal.krf, condition: literal}
    - {cases: probes/surface.krf, condition: surface}
    - {cases: probes/analogy.krf, condition: analogy}
    - {cases: probes/events.krf, condition: events}
invariances: [entity-names, fact-order]
record: [summary, probes]
plots:
  - {name: recall, title: Probes that recall their story, kind: bars, x: condition, y: source_retrieved}
  - {name: soundness, title: SME's score with the story, kind: bars, x: condition, y: source_score}
