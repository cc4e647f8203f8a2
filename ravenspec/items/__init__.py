"""Items of every form, their families and their generation."""
