# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: The model predicts which items people find hard, in templates that it was not fitted to.
    cite: The responses of Zorowitz et al. (2023). The bound is this project's own target.
    table: comparison
    where: {measure: difficulty}
    expect: {items: 192, r: {at_least: 0.70}}

  - claim: It predicts which wrong options they pick.
    cite: The responses of Zorowitz et al. (2023). The bound is this project's own target.
    table: comparison
    where: {measure: distractors}
    expect: {r: {at_least: 0.50}}

  - claim: Its accuracy is within 5 points of people's 59.3%.
    cite: The responses of Zorowitz et al. (2023). The bound is this project's own target.
    table: summary
    expect: {expected_accuracy: {at_least: 0.543, at_most: 0.643}}
