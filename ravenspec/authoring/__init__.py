"""Making stimuli, and giving them to people."""
