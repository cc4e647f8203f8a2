"""Readers of items, in each layout that people keep them in."""
