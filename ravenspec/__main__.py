"""The `ravenspec` program: settings that suit a short process, then the command line."""

import atexit
import gc
import io
import os
import sys


def run() -> None:
    # Together these are a third of the time that validating one item takes.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Output that is redirected on Windows cannot encode every name.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")

    from ravenspec.cli import main

    main(prog_name="ravenspec")


if __name__ == "__main__":
    run()
