"""Studies with people: experiments, responses and norms."""
