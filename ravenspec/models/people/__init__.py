"""The model `people`: the papers' models under human limits."""
