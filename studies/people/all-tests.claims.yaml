# yaml-language-server: $schema=../../schemas/claims.schema.json
# The project's target for MaRs-IB's difficulty (.70) is not met, so is not claimed. docs/results.md
# has the figures.
format: claims/1
claims:
  - claim: >-
      It predicts which MaRs-IB items people find hard, in templates that it was not fitted to,
      clearly better than a fit on the authors' own design codes.
    cite: The responses and design codes of Zorowitz et al. (2023).
    table: comparison
    where: {model: people on mars, measure: difficulty}
    expect: {r_low: {at_least: {field: r_baseline}}}

  - claim: In those templates, it predicts which wrong options they pick.
    cite: The responses of Zorowitz et al. (2023). The bound is this project's own target.
    table: comparison
    where: {model: people on mars, measure: distractors}
    expect: {r: {at_least: 0.50}, r_low: {at_least: 0}}

  - claim: Its accuracy on MaRs-IB is within 5 points of people's 59.3%.
    cite: The responses of Zorowitz et al. (2023). The bound is this project's own target.
    table: summary
    where: {model: people on mars}
    expect: {expected_accuracy: {at_least: 0.543, at_most: 0.643}}
