"""Mekik, Sun and Dai (2018): a perceiver reads features, and relative entropy chooses."""
