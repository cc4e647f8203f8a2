"""Models by name: the built-in ones, and users' own behind small protocols."""
