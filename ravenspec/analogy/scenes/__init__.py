"""Scenes: objects on a card, drawn and encoded as facts, in the part that CogSketch plays."""
