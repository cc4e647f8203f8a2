"""Matrix items: figures, criteria, drawing and generation."""
