format: scene-filters/1
redundant:
  below: [above]
  leftOf: [rightOf]
  rcc8-TPPi: [rcc8-TPP]
  rcc8-NTPPi: [rcc8-NTPP]
irrelevant: [SmallSizeGlyph, MediumSizeGlyph, LargeSizeGlyph, rcc8-DC]
bookkeeping: [glyphOutline, glyphNumber]
