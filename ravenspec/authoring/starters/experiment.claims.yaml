# What you expect of the spec of the same name, and on whose word. No command rewrites this file.
format: claims/1
claims:
  - claim: The model does better than guessing.
    cite: "Arithmetic: a guess among n options is right one time in n."
    table: summary          # `ravenspec run` shows the tables and their columns
    where: {model: labels}  # the rows that the claim is about
    expect:
      # A value, or a condition such as {above: 0.5} or {equals: 0.85, within: 0.01}.
      refused: 0
      expected_accuracy: {above: {field: chance}}
