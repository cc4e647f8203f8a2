format: matrix-item/2
alphabet: x q c d m
analogy: [{text: x q}, {text: q c}, "?", {text: d m}]
answer: {text: c d, ordered: false}
