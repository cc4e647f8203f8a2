"""Users' own models, behind small interfaces."""
