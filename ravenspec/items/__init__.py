"""Matrix items, their families and their generation."""
