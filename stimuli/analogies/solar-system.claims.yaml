format: claims/1
claims:
  - claim: The sun is the nucleus, and attraction with greater mass is inferred to cause the orbit.
    cite: SME v4 (Forbus, Ferguson, Lovett and Gentner), on its own solar system and atom
    table: mappings
    where: {rank: 1}
    expect:
      entities: [Sun -> Nucleus, Planet -> Electron]
      inferences:
        includes:
          - >-
            (causes (and (attracts Nucleus Electron) (exceeds (MassFn Nucleus) (MassFn Electron)))
            (orbits Electron Nucleus))

  - claim: Mass with mass scores 0.0985, with or without proof.
    cite: "Arithmetic: 0.0005 x (17 + 17 + 145 + 9 + 9). SME v4 gives the same on its own cases."
    count: 2
    expect: {score: 0.0985}

  - claim: The runner-up aligns the sun's temperature with the mass of the nucleus.
    cite: "Arithmetic: 0.0005 x (17 + 17 + 145) + 0.0002 x (9 + 9). SME v4 gives the same."
    table: mappings
    where: {exact: false, rank: 2}
    expect: {score: 0.0931}
