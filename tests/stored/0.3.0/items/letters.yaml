format: matrix-item/2
checked_by_hand: true
alphabet: x q c d m
analogy: [{text: x q}, {text: q c}, "?", {text: d m}]
answer: {text: c d, ordered: false}
