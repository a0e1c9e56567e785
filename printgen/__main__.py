"""The entry point of the `printgen` command."""

import gc
import os
import signal
import sys


def run() -> None:
    """Run the command line. Outside a command's own work there is nothing to clean up, so Ctrl-C just exits."""
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    if sys.argv[1:2] not in (["serve"], ["edit"]):
        # A short run keeps nearly all that it makes, from its imports on, so collecting garbage often is wasted.
        gc.set_threshold(5_000_000, 50, 50)
    # Otherwise pydantic reads every installed package's metadata, and numpy starts threads that we never use.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Pillow then reuses one picture's memory for the next, which saves a sixth of the time that each takes.
    os.environ.setdefault("PILLOW_BLOCKS_MAX", "6")
    from printgen.cli import main

    main()


if __name__ == "__main__":
    run()
