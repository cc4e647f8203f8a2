format: claims/1
claims:
  - claim: With relations tied to their dimensions, a pattern is matched within a dimension.
    cite: Kotovsky and Gentner (1996), where four-year-olds did so 68% of the time.
    where: {retrieval.match.minimal_ascension: false, condition: standard-alone, group: within}
    expect:
      accuracy: {above: {field: chance}}

  - claim: It is not matched across dimensions.
    cite: Kotovsky and Gentner (1996), of four-year-olds.
    where: {retrieval.match.minimal_ascension: false, condition: standard-alone, group: across}
    expect:
      accuracy: {equals: {field: chance}}

  - claim: A learner who knows what the dimensions have in common matches across them.
    cite: Kotovsky and Gentner (1996), of older children.
    where: {retrieval.match.minimal_ascension: true, condition: standard-alone, group: across}
    expect:
      accuracy: {above: {field: chance}}

  # Close comparisons alone do not help the model, as they did the children; see the manual.
  - claim: Close pairs help across dimensions, where those of both dimensions are called alike.
    cite: Kotovsky and Gentner (1996), for the help that close comparisons give.
    where: {retrieval.match.minimal_ascension: false, condition: close-then-far, group: across}
    expect:
      accuracy: {above: {where: {condition: standard-alone}}}
