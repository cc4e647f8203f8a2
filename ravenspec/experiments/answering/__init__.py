"""Items of every form put to models: what the tasks, `score` and the Inspect task share."""
