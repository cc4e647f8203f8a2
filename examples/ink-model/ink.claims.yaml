format: claims/1
claims:
  - claim: Ink alone does better than guessing.
    cite: "Arithmetic: a guess among 8 options is right one time in 8."
    where: {model: ink}
    expect:
      expected_accuracy_low: {above: 0.125}
