"""Experiments: specs, the tasks that they name, and checking their results."""
