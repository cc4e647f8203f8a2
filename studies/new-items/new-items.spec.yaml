format: experiment/1
description: >-
  How does the default model do on items whose author did not know its rules? A language model wrote these 36 from
  the pages on items and figures alone: 10 like Raven's, and 26 with unusual rules. No person has sat them.
  One, overlay, was mended after the first run, in which validate rightly found that it had two answers.
task: matrices
settings:
  items: items
  by: [kind]
