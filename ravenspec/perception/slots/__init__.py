"""The slot reader: perception for a family whose layouts are known."""
