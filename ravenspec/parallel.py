"""Ordered work over many inputs: in this process, on local cores or on a Dask cluster."""

import sys
import time
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from ravenspec.findings.codes import files as codes

T = TypeVar("T")
R = TypeVar("R")

CONNECT_SECONDS = 10
# Workers take about two seconds to start, and two of them save only half of what is left.
_WORTH_SECONDS = 6
_SAMPLE_SECONDS = 0.5
_SECONDS_A_MODULE = 0.004


@dataclass(frozen=True, slots=True)
class Workers:
    """Where work runs. `jobs=None` is every core, if that pays; `scheduler` is a Dask address."""

    jobs: int | None = None
    scheduler: str | None = None

    def map(self, work: Callable[[T], R], inputs: Iterable[T]) -> Generator[R, None, None]:
        """Results in the order of the inputs, which are drawn only as workers come free."""
        if self.scheduler is None:
            if self.jobs is None and isinstance(inputs, Sequence):
                inputs = yield from _until_workers_pay(work, inputs)
            if self.jobs == 1 or (isinstance(inputs, Sequence) and len(inputs) < 2):
                yield from map(work, inputs)
                return
        from concurrent.futures import BrokenExecutor

        import joblib

        with ExitStack() as stack:
            if self.scheduler is not None:
                _connect(self.scheduler, stack)
                stack.enter_context(joblib.parallel_config(backend="dask"))
            parallel = joblib.Parallel(n_jobs=self.jobs or -1, return_as="generator")
            results = parallel(joblib.delayed(work)(each) for each in inputs)
            try:
                for result in results:  # noqa: UP028 (`yield from` would close it before `finally`)
                    yield result
            except BrokenExecutor as error:
                message = "a worker process died, perhaps for lack of memory"
                raise codes.SYSTEM_REFUSED.error(message, fix="use fewer `--jobs`") from error
            finally:
                # joblib warns of unused results, which are no news to someone who stopped a run.
                with warnings.catch_warnings(action="ignore"):
                    results.close()


def _until_workers_pay(
    work: Callable[[T], R], inputs: Sequence[T]
) -> Generator[R, None, Sequence[T]]:
    """Works in this process while the rest looks quick, and returns what is left."""
    spent = 0.0
    for done, each in enumerate(inputs, 1):
        modules, start = len(sys.modules), time.process_time()
        result = work(each)
        # Time that went on imports is no sign of work to share: each worker would spend it again.
        importing = (len(sys.modules) - modules) * _SECONDS_A_MODULE
        spent += max(0, time.process_time() - start - importing)
        yield result
        if spent > _SAMPLE_SECONDS and spent / done * (len(inputs) - done) > _WORTH_SECONDS:
            return inputs[done:]
    return ()


def batches(stream: Iterable[T], size: int) -> Iterator[list[T]]:
    rest = iter(stream)
    while batch := list(islice(rest, size)):
        yield batch


def _connect(address: str, stack: ExitStack) -> None:
    try:
        from distributed import Client
    except ImportError as error:
        raise codes.CLUSTER_UNAVAILABLE.error(
            "Dask is not installed", fix="install ravenspec with its `dask` extra"
        ) from error
    try:
        stack.enter_context(Client(address, timeout=CONNECT_SECONDS))
    except (OSError, ValueError) as error:
        raise codes.CLUSTER_UNAVAILABLE.error(f"no Dask scheduler at {address}: {error}") from error
