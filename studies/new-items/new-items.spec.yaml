format: experiment/1
description: >-
  How does the default model do on items whose author did not know its rules? A language model wrote these 75 from
  the page on items and figures alone: 15 like Raven's, and 60 with unusual rules. No person has sat them.
  Those under `development` were written in the same way, and the model's costs are learned from them.
# The rule check falsely faults the sound keys of h35 and h64.
ignore: [answer-breaks-rules]
task: matrices
settings:
  items: items
  by: [kind]
