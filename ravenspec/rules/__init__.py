"""What can hold along the lines of a matrix."""
