"""The matrix model: a perceiver reads features, and relative entropy picks the answer."""
