format: experiment/1
task: word-learning
settings: {sets: [jiggy.set.yaml], filters: filters.yaml}
record: [trials, generalisations]
