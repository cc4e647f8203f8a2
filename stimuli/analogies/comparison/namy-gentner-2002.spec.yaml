format: experiment/1
description: Does comparison help only where the standards are of one kind?
task: category-learning
settings:
  cases: objects.krf
  probability_cutoff: 0.6  # As Kandaswamy and Forbus set it, so that a comparison keeps what is shared.
  conditions:
    one-kind:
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
plots:
  - name: choices
    title: Choices of the category match
    kind: bars
    x: condition
    y: accuracy
    baseline: chance
