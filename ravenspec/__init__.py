"""Declarative stimuli, schemas and a reference engine for models of analogy."""

__version__ = "0.1.0"
