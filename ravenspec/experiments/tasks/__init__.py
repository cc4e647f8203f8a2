"""The tasks that a spec can name.

Adding a task
-------------
Put a module or package here that defines `TASK`; `word_learning.py` is the task `word-learning`.
It is imported to validate specs, so it imports torch and scipy only inside functions::

    class Settings(Model):          # `settings:` in a spec; a docstring under each field
        cases: str
        threshold: float = 0.8

    def run(settings: Settings, context: Context) -> TaskOutput:
        path = context.path(settings.cases)
        return TaskOutput(tables={"summary": [{"condition": "solo", "score": 0.5}]},
                       stimuli={settings.cases: digest(content)})

    TASK = Task(Settings, {"summary": TableShape(keys=("condition",), measures=("score",))}, run)

`run` does one point of a sweep with one seed, in any process. Sweeps, seeds, invariances, claims,
recordings, plots and exports are done for it, from the tables alone: a swept setting, and `seed`,
become further keys of every table. A user's package offers a `Task` by entry point. Tables have
lower-case names, with hyphens if need be. The rest of the interface is in
`ravenspec.experiments.specs.task`.
"""
