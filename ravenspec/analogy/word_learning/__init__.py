"""Word learning by analogical generalisation, after Kandaswamy and Forbus."""
