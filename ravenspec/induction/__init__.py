"""Bayesian rule induction: one posterior over the ways in which an item's cells could be ruled.

A hypothesis parts the figures into components (`components`), and gives each attribute of each
(`tables`, `parts`) a program along a path through the cells (`paths`), or no rule (`chance`). A
program is a rule of the catalogue (`named`) or is composed of primitives (`programs`, `composed`).
Its prior falls with its description length, and its likelihood is that of the cells. `search`
finds the hypotheses that matter, and `posterior` sums over them.
"""
