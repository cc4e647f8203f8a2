"""People's responses, item analysis, and fitting models to them."""
