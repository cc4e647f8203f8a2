# The three filters of Kandaswamy and Forbus, Simulation Experiment 1. The paper gives one
# example of each; the other entries are what it takes to arrive at its Table 1.
format: scene-filters/1
redundant:
  below: [above]
  leftOf: [rightOf]
  rcc8-TPPi: [rcc8-TPP]
  rcc8-NTPPi: [rcc8-NTPP]
irrelevant: [SmallSizeGlyph, MediumSizeGlyph, LargeSizeGlyph, rcc8-DC]
bookkeeping: [glyphOutline, glyphNumber]
