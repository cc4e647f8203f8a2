"""Trained networks: their recipes, training and weights, and their use as perceivers."""
