format: calibration/1
model: 3pl
participants: 300
items:
- {name: easy, item_id: item-0123456789ab, options: 6, answer: 3, responses: 300, a: 1.5, a_se: 0.2, b: -1.0, b_se: 0.1}
- {name: hard, options: 0, answer_text: c d, ordered: false, responses: 280, a: 1.5, b: 1.0}
- {name: unfair, options: 4, answer: 1, a: 0.8, b: 0.3, c: 0.25, suspect: biased against the group older}
