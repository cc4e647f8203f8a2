# yaml-language-server: $schema=../../schemas/claims.schema.json
# The project's targets for OMIB (.70), digit matrices (.80), MaRs-IB (.70) and Sandia (.55) are not
# met, so are not claimed. docs/results.md has the figures.
format: claims/1
claims:
  - claim: Fitted to three tests of figures, it predicts which types of digit matrix people find hard.
    cite: The responses of Webb, Holyoak and Lu (2023).
    table: comparison
    where: {model: people on digits, measure: difficulty}
    expect: {items: 32, r_low: {at_least: 0}}

  - claim: On OMIB it does better than a fit to OMIB on the authors' own design codes.
    cite: The norms and design codes of Koch, Spinath, Greiff and Becker (2022).
    table: comparison
    where: {model: people on omib, measure: difficulty}
    expect: {r: {at_least: {field: r_baseline}}}

  - claim: So it does on MaRs-IB.
    cite: The responses and design codes of Zorowitz et al. (2023).
    table: comparison
    where: {model: people on mars, measure: difficulty}
    expect: {r: {at_least: {field: r_baseline}}}

  - claim: It predicts every normed Sandia item, and finds hard those that people do.
    cite: The 840 norms of Matzen et al. (2010).
    table: comparison
    where: {model: people on sandia, measure: difficulty}
    expect: {items: 840, r_low: {at_least: 0}}
