"""Families of matrix items, as data: their layouts, attributes, rules and drawing."""
