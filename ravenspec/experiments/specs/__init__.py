"""Experiments as files: running them, and checking them against claims and recordings."""
