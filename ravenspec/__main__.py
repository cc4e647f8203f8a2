"""The `ravenspec` program: settings that suit a short process, then the command line."""

import atexit
import gc
import io
import os
import sys


def run() -> None:
    # Together these are a third of the time that validating one item takes.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # By default each of OpenBLAS's threads spins for a tenth of a second before it first sleeps.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "16")
    # Output that is redirected on Windows cannot encode every name.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")

    from ravenspec.cli import main

    try:
        main(prog_name="ravenspec")
    except OSError as error:
        # Commands report their own; this one is of writing --help or --version.
        print(f"error[system-refused]: {str(error.strerror).lower()}", file=sys.stderr)
        sys.exit(2)
    finally:
        _drop_unwritten_output()


def _drop_unwritten_output() -> None:
    """Python would try again as it exits, complain, and change the exit status."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


if __name__ == "__main__":
    run()
