"""The paper's further analyses: what the hidden layers group, and why errors happen."""
