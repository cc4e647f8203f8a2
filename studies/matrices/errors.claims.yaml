# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: The paper's network errs by perception, by dependent features and by too few features.
    cite: Mekik, Sun and Dai (2018), section 5.2
    where: {weights: mekik, cause: [perception, dependent features, too few features]}
    count: 3
    expect:
      share: {above: 0}
