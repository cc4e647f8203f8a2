"""Sets of matrix items, read where they lie, and their audit."""

from ravenspec.datasets.readers.walk import read_items

__all__ = ["read_items"]
