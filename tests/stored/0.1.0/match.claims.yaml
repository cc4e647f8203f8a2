format: claims/1
claims:
  - claim: One binary relation aligns.
    cite: "Arithmetic: 0.0005 + 2 x 8 x 0.0005"
    where: {trickle_down: 8}
    expect: {score: 0.0085}
