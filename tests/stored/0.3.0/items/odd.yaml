format: matrix-item/2
oddity: [square, square, {image: wedge.svg}, square]
answer: 3
