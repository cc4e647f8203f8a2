format: claims/1
claims:
  - claim: After standards of one kind, the category match wins.
    cite: Namy and Gentner (2002), where it took .69 of the choices.
    where: {condition: one-kind}
    expect:
      accuracy: {above: {field: chance}}

  - claim: After standards of two kinds, the perceptual match wins.
    cite: Namy and Gentner (2002), where the category match took .35 of the choices.
    where: {condition: two-kinds}
    expect:
      accuracy: {below: {field: chance}}
