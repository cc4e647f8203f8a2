"""From pixels to declared figures."""
