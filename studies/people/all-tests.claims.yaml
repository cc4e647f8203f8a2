# yaml-language-server: $schema=../../schemas/claims.schema.json
# The project's target for MaRs-IB's wrong options (.55) is not met, so is not claimed.
format: claims/1
claims:
  - claim: In templates that it was not fitted to, it favours the wrong options that people pick.
    cite: The responses of Zorowitz et al. (2023).
    table: comparison
    where: {model: people on mars, measure: distractors}
    expect: {r_low: {at_least: 0}}

  - claim: Its accuracy on MaRs-IB is within 5 points of people's 59.3%.
    cite: The responses of Zorowitz et al. (2023). The bound is this project's own target.
    table: summary
    where: {model: people on mars}
    expect: {expected_accuracy: {at_least: 0.543, at_most: 0.643}}
