format: matrix-item/2
defaults: {shape: star}
series: [{size: 0.2}, {size: 0.35}, {size: 0.5}, {size: 0.65}]
answer: {size: 0.8}
