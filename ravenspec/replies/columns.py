"""Where a row keeps its item's name and its reply, in plain tables and in harnesses' logs."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ravenspec.datasets.readers import keys
from ravenspec.files.tables import (
    JSON_LINES_SUFFIXES,
    Row,
    lacks_header,
    plain_heading,
    stream_table,
)
from ravenspec.findings import RavenspecError, did_you_mean
from ravenspec.findings.codes import files as codes
from ravenspec.findings.codes.specs import NOTHING_TO_CHECK

SCALE = 5
"""How many times the size of any other table it may be."""

_NESTED_NAMES = ("custom id", "doc name", "metadata name", "doc item", "doc file name")
_HEADINGS = {
    "item": ("name", *_NESTED_NAMES, *keys.NAME["name"], "item id", "question id", "path", "key"),
    "model": ("model", "model name", "model id", "system", "llm", "vlm"),
    "repeat": ("repeat", "repetition", "run", "sample", "attempt", "epoch", "seed"),
}
_RESPONSES = tuple(
    map(
        plain_heading,
        (
            *("response", "prediction", "predicted", "pred", "predicted answer", "model answer"),
            *("model response", "model output", "reply", "choice", "chosen", "output"),
            *("completion", "generated text", "generation", "raw response", "raw output"),
            *("llm response", "llm output", "llm answer", "responses", "predictions", "outputs"),
            *("completions", "generations", "resps", "filtered resps"),
        ),
    )
)
# These hold a reply only where it is nested as the providers' interfaces nest it.
_ENVELOPES = ("result", "choices", "candidates", "message", "messages", "content")
_STEPS = (
    r"(?:_(?:\d+|body|response|choices|candidates|messages?|content|parts|outputs?|text|answer"
    r"|choice|completion|generated_text))*"
)
_PART = re.compile(r"(?<=_content_)\d+|(?<=_parts_)\d+|(?<=_body_output_)\d+|(?<=^content_)\d+")
_ENDED = re.compile(r"(finish|stop|done|incomplete_details)_?reason$")
_OUT_OF_TOKENS = ("length", "max_tokens", "max_output_tokens", "model_length")
_FIX = "name its column with --{0}-column, or with `{0}` under `columns`"


@dataclass(slots=True)
class ReplyColumns:
    """The columns of one file. `named` are those that the user chose, by their role."""

    path: Path
    named: Mapping[str, str]
    columns: dict[str, str] = field(default_factory=dict)
    """By role, the heading that is read."""
    _leaves: list[str] = field(default_factory=list)
    _ends: list[str] = field(default_factory=list)
    _width: int = 0

    @property
    def _is_json(self) -> bool:
        return self.path.suffix.lower() in (*JSON_LINES_SUFFIXES, ".json")

    def rows(self) -> Iterator[Row]:
        rows = self._stream()
        if (first := next(rows, None)) is None:
            raise NOTHING_TO_CHECK.error("the table holds no answer", self.path)
        for role, headings in _HEADINGS.items():
            known = (each for each in map(plain_heading, headings) if each in first.cells)
            self.columns[role] = self._chosen(role, first) or next(known, "")
        if not self.columns["item"]:
            raise self._missing("no column names the items", "item", first)
        self.columns["response"] = self._chosen("response", first) or self._response(first)
        yield first
        yield from rows

    def cell(self, row: Row, role: str) -> str:
        return row[column] if (column := self.columns[role]) else ""

    def replies(self, row: Row) -> tuple[list[str], bool]:
        """One for each sample that the row holds, and whether the model ran out of tokens."""
        column = self.columns["response"]
        if len(row.cells) != self._width:
            self._width, self._leaves = len(row.cells), self._below(column, row)
            self._ends = list(filter(_ENDED.search, row.cells))
        is_cut = any(row[end].lower() in _OUT_OF_TOKENS for end in self._ends)
        texts = [row[column]] if row[column] else self._nested(row) or [""]
        # Text-generation pipelines return the prompt before the reply.
        prompt = row["prompt"] if len(row["prompt"]) > 20 else ""
        return [text.removeprefix(prompt).strip() for text in texts], is_cut

    def _nested(self, row: Row) -> list[str]:
        samples: dict[str, list[str]] = {}
        for leaf in self._leaves:
            if row[leaf] and _is_said(leaf, row):
                samples.setdefault(_PART.sub("", leaf), []).append(row[leaf])
        if any("messages_" in leaf for leaf in samples):
            return ["\n".join([*samples.values()][-1])]
        if len({re.sub(r"\d+", "", leaf) for leaf in samples}) > 1:
            message = f"the reply could be under `{'` or `'.join([*samples][:2])}`"
            raise RavenspecError(row.finding(codes.MISSING_KEY, message, _FIX.format("response")))
        return ["\n".join(parts) for parts in samples.values()]

    def _below(self, column: str, row: Row) -> list[str]:
        leaves = re.compile(re.escape(column) + _STEPS)
        return [each for each in row.cells if leaves.fullmatch(each)] if self._is_json else []

    def _stream(self) -> Iterator[Row]:
        """Under a title, only its headings show which row is the header."""
        named = {role: (heading,) for role, heading in self.named.items()}
        item = {"the_item": named.get("item", _HEADINGS["item"])}
        tries = [item | {"the_response": named.get("response", _RESPONSES)}, item | {"answer": ()}]
        for required in () if self._is_json else tries:
            try:
                return stream_table(self.path, required, {"model": (), "repeat": ()}, scale=SCALE)
            except RavenspecError as error:
                if not lacks_header(error):
                    raise
        try:
            return stream_table(self.path, {}, scale=SCALE)
        except RavenspecError as error:
            if lacks_header(error):
                return iter(())
            raise

    def _chosen(self, role: str, row: Row) -> str:
        if f"the_{role}" in row.cells:
            return f"the_{role}"
        if not (written := self.named.get(role)):
            return ""
        # A path counts the members of a list from 0, and the table's columns from 1.
        path = re.sub(r"(?<=[.\[])\d+\b", lambda at: str(int(at[0]) + 1), written)
        column = plain_heading(path if self._is_json else written)
        if column in row.cells or (role == "response" and self._below(column, row)):
            return column
        raise self._missing(f"there is no column `{written}`", role, row, column)

    def _response(self, row: Row) -> str:
        for column in _RESPONSES:
            if column in row.cells or self._below(column, row):
                return column
        for column in _ENVELOPES:
            if any(leaf.endswith(("_text", "_content")) for leaf in self._below(column, row)):
                return column
        if "answer" not in row.cells:
            raise self._missing("no column holds the replies", "response", row)
        # Were it the key, every model would score 100%.
        if others := {*row.cells} - {*self.columns.values(), "answer", ""}:
            message = f"the responses could be under `answer` or under `{min(others)}`"
            raise codes.MISSING_KEY.error(message, self.path, 1, fix=_FIX.format("response"))
        return "answer"

    def _missing(self, message: str, role: str, row: Row, wanted: str = "") -> RavenspecError:
        headings = [each.removeprefix("the_") for each in row.cells if each]
        listed = ", ".join(headings[:12]) + ", ..." * bool(headings[12:])
        fix = did_you_mean(wanted, headings) or f"{_FIX.format(role)}; there are {listed}"
        return codes.MISSING_KEY.error(message, self.path, 1, fix=fix)


def _is_said(leaf: str, row: Row) -> bool:
    """Whether the model said it aloud: it is in no user's turn, and in no part of reasoning."""
    steps = leaf.split("_")
    return not any(
        row[f"{holder}_role"] not in ("", "assistant", "model")
        or row[f"{holder}_type"] in ("reasoning", "thinking")
        or row[f"{holder}_thought"] == "true"
        for holder in ("_".join(steps[:count]) for count in range(1, len(steps)))
    )
