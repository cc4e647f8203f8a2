format: matrix-item/2
description: Each star has one more point than the one before. The star with seven is not among
  the options.
tags: {level: medium, form: series, rule: progression, elements: stars}
defaults: {size: 0.85, shading: light}
rules:
  - {attribute: corners, rule: progression}
series: [star-3, star-4, star, star-6, "?"]
options: [star, star-6, star-8, star-4, {text: none of these}]
answer: 5
