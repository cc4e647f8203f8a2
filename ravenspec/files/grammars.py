"""The grammars that ship in the package."""

from importlib.resources import files


def grammar(name: str) -> str:
    return (files("ravenspec.grammar") / f"{name}.lark").read_text(encoding="utf-8")
