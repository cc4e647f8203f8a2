# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: The procedure lowers the cross-entropy on its own items.
    cite: Mekik, Sun and Dai (2018), section 4.2
    where: {items: training, epoch: 40}
    expect:
      cross_entropy: {below: {where: {epoch: 20}}}

  - claim: It comes to answer them better than chance.
    cite: "Arithmetic: 1 / 8, plus two standard errors for 74 items"
    where: {items: training, epoch: 40}
    expect:
      top_choice_accuracy: {above: 0.202}
