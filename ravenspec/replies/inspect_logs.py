"""The logs that Inspect writes, read by Inspect itself."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ravenspec.files.archives import decoding
from ravenspec.files.documents import validated
from ravenspec.files.folders import files_in
from ravenspec.files.source import Source
from ravenspec.findings.codes import specs as codes
from ravenspec.findings.codes.files import UNKNOWN_FORMAT
from ravenspec.replies.evaluations import KEY, Evaluation

SUFFIX = ".eval"
OUT_OF_TOKENS = ("max_tokens", "model_length")

_JSON_HEAD = re.compile(rb'\s*\{\s*"version":\s*\d+,\s*"status":\s*"\w+",\s*"eval":')


@dataclass(frozen=True, slots=True)
class LoggedReply:
    sample: str
    text: str
    cut_off: bool
    metadata: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Log:
    path: Path
    model: str
    run: str
    """The same for a run and for its retries."""
    evaluation: Evaluation | None
    """None where the task is not ours."""

    def replies(self) -> Iterator[LoggedReply]:
        """A sample that ended in an error has a blank one."""
        unused = {"events", "messages", "store", "attachments"}
        with decoding("log of Inspect", self.path):
            read = _inspect(self.path).read_eval_log_samples
            for sample in read(self.path, all_samples_required=False, exclude_fields=unused):
                output = sample.output
                is_cut = bool(output.choices) and output.stop_reason in OUT_OF_TOKENS
                yield LoggedReply(str(sample.id), output.completion, is_cut, sample.metadata)


def is_log(path: Path) -> bool:
    """A folder stands for the logs in it."""
    if path.suffix.lower() == ".json" and path.is_file():
        with path.open("rb") as stream:
            return bool(_JSON_HEAD.match(stream.read(200)))
    return path.suffix.lower() == SUFFIX or path.is_dir()


def read_logs(path: Path) -> list[Log]:
    """Of a run that was resumed, only the log that finished."""
    is_folder = path.is_dir()
    files = list(filter(is_log, files_in(path))) if is_folder else [path]
    if not files:
        raise codes.NOTHING_TO_CHECK.error("no log of Inspect is here", path, fix="name a file")
    finished, unfinished = {}, {}
    for file in files:
        with decoding("log of Inspect", file):
            header = _inspect(file).read_eval_log(file, header_only=True)
        run, settings = header.eval.task_id, (header.eval.metadata or {}).get(KEY)
        if header.status != "success":
            unfinished[run] = file
            continue
        source = Source(str(file), settings, lambda: None)
        evaluation = validated(source, Evaluation, settings) if settings else None
        finished[run] = Log(file, header.eval.model, run, evaluation)
    for run, file in unfinished.items():
        if run not in finished:
            fix = "resume it with `inspect eval-retry`, and score the new log"
            raise codes.RUN_UNFINISHED.error("the run did not finish", file, fix=fix)
    return list(finished.values())


def _inspect(path: Path) -> Any:
    try:
        from inspect_ai import log
    except ImportError as error:
        fix = "pip install 'ravenspec[inspect]'"
        raise UNKNOWN_FORMAT.error("reading this log needs Inspect", path, fix=fix) from error
    return log
