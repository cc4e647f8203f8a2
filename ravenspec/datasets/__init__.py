"""Sets of matrix items, read where they lie, and their audit."""

from ravenspec.datasets.norms import NormedItem, read_norms
from ravenspec.datasets.readers.walk import read_items

__all__ = ["NormedItem", "read_items", "read_norms"]
