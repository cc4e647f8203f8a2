"""What can stand in a cell of an item."""

from ravenspec.pictures.figures import Picture
from ravenspec.pictures.images import Pixels

Cell = Picture | Pixels | str
"""Figures, declared or drawn; pixels; or text, whose tokens are parted by spaces."""
