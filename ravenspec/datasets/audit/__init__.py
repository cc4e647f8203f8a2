"""What is wrong in items and in sets of them."""
