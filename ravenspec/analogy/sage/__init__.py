"""SAGE: analogical generalisation."""
