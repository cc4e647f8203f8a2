"""Predicate calculus: terms, cases and vocabularies, and the files that hold them."""
