format: experiment/1
description: Is an analogy recalled when no other story has a cast like its own?
task: retrieval
settings:
  memory: ../../stimuli/analogies/remindings/memory/stories.krf
  probes:
    - {cases: ../../stimuli/analogies/remindings/probes/literal.krf, condition: literal}
    - {cases: ../../stimuli/analogies/remindings/probes/surface.krf, condition: surface}
    - {cases: ../../stimuli/analogies/remindings/probes/analogy.krf, condition: analogy}
    - {cases: ../../stimuli/analogies/remindings/probes/events.krf, condition: events}
record: [summary]
