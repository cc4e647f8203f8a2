"""The inducer on oddity trials and concepts: short formulas over the figures of a picture.

`terms` lists the ways of picking figures out and what can be said of them, all from a catalogue of
relations. `features` composes those, by quantifiers, counts and superlatives, into one value for
each picture. `evidence` weighs a test on each against no rule, and `posterior` sums over them all,
under a prior that falls with a formula's length.
"""
