"""What can stand in a cell of a matrix."""

from ravenspec.pictures.figures import Picture
from ravenspec.pictures.images import Pixels

Cell = Picture | Pixels | str
"""Declared figures, an image or, for an option, words such as "none of these"."""
