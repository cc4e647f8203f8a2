# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: The network does better than chance on items that it has not seen.
    cite: Mekik, Sun and Dai (2018), section 4.3
    where: {model: mekik}
    expect:
      expected_accuracy_low: {above: {field: chance}}
