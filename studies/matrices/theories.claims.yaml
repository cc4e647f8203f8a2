# yaml-language-server: $schema=../../schemas/claims.schema.json
format: claims/1
claims:
  - claim: People get 61.5% of the 840 normed items right, and no model can correlate above about .76.
    cite: The norms of Matzen et al. (2010), taken as four responses an item
    table: norms
    expect:
      pairs: 840
      human_accuracy: {equals: 0.615, within: 0.001}
      noise_ceiling: {equals: 0.76, within: 0.01}
      r: {below: {field: noise_ceiling}}

  - claim: Both similarity and structure mapping solve matrices above chance.
    cite: Mekik, Sun and Dai (2018), sections 2 and 4.3
    count: 5
    expect:
      top_choice_accuracy_low: {above: {field: chance}}
