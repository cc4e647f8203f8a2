"""The slot reader: sight for a family whose layouts are known."""
