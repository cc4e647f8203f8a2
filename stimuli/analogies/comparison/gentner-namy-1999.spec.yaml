format: experiment/1
description: Does comparing two standards turn children from a perceptual to a category match?
task: category-learning
settings:
  cases: objects.krf
  probability_cutoff: 0.6  # As Kandaswamy and Forbus set it, so that a comparison keeps what is shared.
  conditions:
    one-standard:  # Each standard in turn, in a pool of its own.
      - {learn: apple, examples: Apple}
      - {choose: apple, choices: [Banana, Balloon], answer: Banana}
      - {learn: tomato, examples: Tomato}
      - {choose: tomato, choices: [Banana, Balloon], answer: Banana}
      - {learn: bicycle, examples: Bicycle}
      - {choose: bicycle, choices: [Skateboard, Spectacles], answer: Skateboard}
      - {learn: tricycle, examples: Tricycle}
      - {choose: tricycle, choices: [Skateboard, Spectacles], answer: Skateboard}
      - {learn: beanie, examples: Beanie}
      - {choose: beanie, choices: [Sombrero, Igloo], answer: Sombrero}
      - {learn: helmet, examples: Helmet}
      - {choose: helmet, choices: [Sombrero, Igloo], answer: Sombrero}
      - {learn: carrot, examples: Carrot}
      - {choose: carrot, choices: [Potato, Rocket], answer: Potato}
      - {learn: parsnip, examples: Parsnip}
      - {choose: parsnip, choices: [Potato, Rocket], answer: Potato}
      - {learn: drum, examples: Drum}
      - {choose: drum, choices: [Flute, Cake], answer: Flute}
      - {learn: tambourine, examples: Tambourine}
      - {choose: tambourine, choices: [Flute, Cake], answer: Flute}
      - {learn: candle, examples: Candle}
      - {choose: candle, choices: [Chandelier, Crayon], answer: Chandelier}
      - {learn: torch, examples: Torch}
      - {choose: torch, choices: [Chandelier, Crayon], answer: Chandelier}
      - {learn: lollipop, examples: Lollipop}
      - {choose: lollipop, choices: [Chocolate, Racket], answer: Chocolate}
      - {learn: candyfloss, examples: Candyfloss}
      - {choose: candyfloss, choices: [Chocolate, Racket], answer: Chocolate}
      - {learn: nest, examples: Nest}
      - {choose: nest, choices: [Kennel, Basket], answer: Kennel}
      - {learn: hive, examples: Hive}
      - {choose: hive, choices: [Kennel, Basket], answer: Kennel}
    compared:
      - {learn: fruit, examples: [Apple, Tomato], compare: true}
      - {choose: fruit, choices: [Banana, Balloon], answer: Banana}
      - {learn: vehicle, examples: [Bicycle, Tricycle], compare: true}
      - {choose: vehicle, choices: [Skateboard, Spectacles], answer: Skateboard}
      - {learn: headwear, examples: [Beanie, Helmet], compare: true}
      - {choose: headwear, choices: [Sombrero, Igloo], answer: Sombrero}
      - {learn: vegetable, examples: [Carrot, Parsnip], compare: true}
      - {choose: vegetable, choices: [Potato, Rocket], answer: Potato}
      - {learn: instrument, examples: [Drum, Tambourine], compare: true}
      - {choose: instrument, choices: [Flute, Cake], answer: Flute}
      - {learn: lamp, examples: [Candle, Torch], compare: true}
      - {choose: lamp, choices: [Chandelier, Crayon], answer: Chandelier}
      - {learn: sweet, examples: [Lollipop, Candyfloss], compare: true}
      - {choose: sweet, choices: [Chocolate, Racket], answer: Chocolate}
      - {learn: home, examples: [Nest, Hive], compare: true}
      - {choose: home, choices: [Kennel, Basket], answer: Kennel}
plots:
  - name: choices
    title: Choices of the category match
    kind: bars
    x: condition
    y: accuracy
    baseline: chance
