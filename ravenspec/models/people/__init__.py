"""The model `people`: the rule inducer under human limits.

`rules` counts the inducer's rules as a person would, and `elements` measures how hard their parts
are to pick out. `demands` joins the two for one item, and `solver` turns that into answers.
"""
