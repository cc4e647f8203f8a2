"""Tables of how people did on each item."""

from ravenspec.datasets.norms import FORMAT, NormedItem, Times, read_norms

__all__ = ["FORMAT", "NormedItem", "Times", "read_norms"]
