# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: From raw pixels, the default model passes the best figure that the paper cites.
    cite: Mekik, Sun and Dai (2018), section 5.1, on Lovett and Forbus (2017)
    where: {model: rook}
    expect:
      scored: 150
      expected_accuracy: {at_least: 0.9333}
      top_choice_accuracy: {at_least: 0.95}

  - claim: The paper's network, given enough items, picks the answer three times in five or more.
    cite: The project's bar for shipping these weights
    where: {model: mekik}
    expect:
      top_choice_accuracy: {at_least: 0.6}
