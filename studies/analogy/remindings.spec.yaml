format: experiment/1
description: How far does the finding of Gentner, Rattermann and Forbus (1993) depend on the parameters?
task: retrieval
settings:
  memory: ../../stimuli/analogies/remindings/memory
  probes:
    - {cases: ../../stimuli/analogies/remindings/probes/literal.krf, condition: literal}
    - {cases: ../../stimuli/analogies/remindings/probes/surface.krf, condition: surface}
    - {cases: ../../stimuli/analogies/remindings/probes/analogy.krf, condition: analogy}
    - {cases: ../../stimuli/analogies/remindings/probes/events.krf, condition: events}
sweep:
  mac_within: [0, 0.05, 0.1, 0.2, 0.3, 0.5]
  mac_most: [1, 3, 12]
  match.trickle_down: [0, 2, 8]
record: [summary]
plots:
  - name: recall
    title: Probes that recall their story, by the most cases that pass MAC
    kind: lines
    where: {match.trickle_down: 8}
    x: mac_within
    y: source_retrieved
    colour: condition
    panels: mac_most
  - name: soundness
    title: SME's score with the story
    kind: lines
    where: {mac_within: 0.1, mac_most: 3}
    x: match.trickle_down
    y: source_score
    colour: condition
