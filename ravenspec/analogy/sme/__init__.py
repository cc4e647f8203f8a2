"""The Structure-Mapping Engine."""
