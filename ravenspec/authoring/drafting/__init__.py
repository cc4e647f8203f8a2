"""More from one item: options for it (`distractors`), and items like it (`clones`).

Each is drafted from the rules that the inducer finds, and kept only if it passes `checks`.
"""
