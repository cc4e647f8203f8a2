"""The bundled suite: stimuli, specs and their expected results."""
