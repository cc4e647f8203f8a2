format: relations/1
measures:
  reach: {reads: "gap(a, b) / b.size", tolerance: 0.1, says: reach}
relations:
  beside: {holds: "reach(a, b) < 0.5 and abs(a.y - b.y) < 0.1", says: beside}
