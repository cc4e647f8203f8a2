format: experiment/1
description: How far do the findings of Gentner and Namy (1999) and Namy and Gentner (2002) depend on the parameters?
task: category-learning
settings:
  cases: ../../stimuli/analogies/comparison/objects.krf
  conditions:
    first-alone:
      - {learn: fruit, examples: [Apple]}
      - {learn: vehicle, examples: [Bicycle]}
      - {learn: headwear, examples: [Beanie]}
      - {learn: vegetable, examples: [Carrot]}
      - {learn: instrument, examples: [Drum]}
      - {learn: lamp, examples: [Candle]}
      - {learn: sweet, examples: [Lollipop]}
      - {learn: home, examples: [Nest]}
    second-alone:
      - {learn: fruit, examples: [Tomato]}
      - {learn: vehicle, examples: [Tricycle]}
      - {learn: headwear, examples: [Helmet]}
      - {learn: vegetable, examples: [Parsnip]}
      - {learn: instrument, examples: [Tambourine]}
      - {learn: lamp, examples: [Torch]}
      - {learn: sweet, examples: [Candyfloss]}
      - {learn: home, examples: [Hive]}
    compared:
      - {learn: fruit, examples: [Apple, Tomato], compare: true}
      - {learn: vehicle, examples: [Bicycle, Tricycle], compare: true}
      - {learn: headwear, examples: [Beanie, Helmet], compare: true}
      - {learn: vegetable, examples: [Carrot, Parsnip], compare: true}
      - {learn: instrument, examples: [Drum, Tambourine], compare: true}
      - {learn: lamp, examples: [Candle, Torch], compare: true}
      - {learn: sweet, examples: [Lollipop, Candyfloss], compare: true}
      - {learn: home, examples: [Nest, Hive], compare: true}
    two-kinds:
      - {learn: fruit, examples: [Apple, Bauble], compare: true}
      - {learn: vehicle, examples: [Bicycle, Scissors], compare: true}
      - {learn: headwear, examples: [Beanie, Mushroom], compare: true}
      - {learn: vegetable, examples: [Carrot, Paintbrush], compare: true}
      - {learn: instrument, examples: [Drum, Hatbox], compare: true}
      - {learn: lamp, examples: [Candle, Chalk], compare: true}
      - {learn: sweet, examples: [Lollipop, Pinwheel], compare: true}
      - {learn: home, examples: [Nest, Bowl], compare: true}
  test:
    - {choose: fruit, choices: [Banana, Balloon], answer: Banana}
    - {choose: vehicle, choices: [Skateboard, Spectacles], answer: Skateboard}
    - {choose: headwear, choices: [Sombrero, Igloo], answer: Sombrero}
    - {choose: vegetable, choices: [Potato, Rocket], answer: Potato}
    - {choose: instrument, choices: [Flute, Cake], answer: Flute}
    - {choose: lamp, choices: [Chandelier, Crayon], answer: Chandelier}
    - {choose: sweet, choices: [Chocolate, Racket], answer: Chocolate}
    - {choose: home, choices: [Kennel, Basket], answer: Kennel}
sweep:
  retrieval.match.normalisation: [max, base, target]
  retrieval.match.trickle_down: [0, 2, 8, 32]
  probability_cutoff: [0.2, 0.6]
  comparison_threshold: [0.1, 0.5, 0.8]
record: [summary]
plots:
  - name: weights
    title: Choices of the category match, by normalisation
    kind: lines
    where: {probability_cutoff: 0.6, comparison_threshold: 0.1}
    x: retrieval.match.trickle_down
    y: accuracy
    colour: condition
    panels: retrieval.match.normalisation
    baseline: chance
  - name: merging
    title: Choices of the category match, by probability cutoff
    kind: lines
    where: {retrieval.match.normalisation: max, retrieval.match.trickle_down: 8}
    x: comparison_threshold
    y: accuracy
    colour: condition
    panels: probability_cutoff
    baseline: chance
