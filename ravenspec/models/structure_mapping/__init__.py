"""Matrix items by structure mapping."""
