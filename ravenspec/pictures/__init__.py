"""Pictures: declared figures, their geometry and drawing, and images."""
