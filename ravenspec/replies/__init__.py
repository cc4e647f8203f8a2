"""Replies of language models: the files that hold them, and the answer that each one states."""
