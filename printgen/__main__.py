"""The entry point of the `printgen` command."""

import os
import signal


def run() -> None:
    """Run the command line. Outside a command's own work there is nothing to clean up, so Ctrl-C just exits."""
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    from printgen.cli import main

    main()


if __name__ == "__main__":
    run()
