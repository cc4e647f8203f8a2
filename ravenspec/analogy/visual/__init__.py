"""Analogy between pictures: their cases, shape comparison, oddity and geometric analogy."""
