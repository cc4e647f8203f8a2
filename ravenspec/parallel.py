"""Ordered work over many inputs: in this process, on local cores or on a Dask cluster."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from ravenspec.findings.codes import files as codes

T = TypeVar("T")
R = TypeVar("R")

CONNECT_SECONDS = 10


@dataclass(frozen=True, slots=True)
class Workers:
    """Where work runs. `jobs=None` is every core; `scheduler` is a Dask address."""

    jobs: int | None = None
    scheduler: str | None = None

    def map(self, work: Callable[[T], R], inputs: Iterable[T]) -> Iterator[R]:
        """Results in the order of the inputs, which are drawn only as workers come free."""
        if self.jobs == 1 and self.scheduler is None:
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
