"""Handles signals and uncaught errors, so that a stopped command prints one line and no traceback."""

import errno
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

INTERRUPTED = 130


@contextmanager
def _interrupted_once() -> Iterator[None]:
    """Raise `KeyboardInterrupt` on the first SIGINT or SIGTERM. Later ones are ignored, so that cleanup can finish."""
    ours = os.getpid()
    stops = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    before = {stop: signal.getsignal(stop) for stop in stops if signal.getsignal(stop) != signal.SIG_IGN}

    def interrupt(number: int, _: object) -> None:
        if os.getpid() != ours:
            # A forked worker inherits this handler, and must still end when its pool says so.
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)
        for stop in before:
            # Not SIG_IGN, which makes Python print a warning if the signal is already pending.
            signal.signal(stop, lambda *_: None)
        raise KeyboardInterrupt

    for stop in before:
        signal.signal(stop, interrupt)
    try:
        yield
    finally:
        for stop, handler in before.items():
            if signal.getsignal(stop) is interrupt:
                signal.signal(stop, handler)


@contextmanager
def stopping_politely() -> Iterator[None]:
    """Turn an interrupt, an `OSError` or a bug in the block into one message and an exit status."""
    try:
        with _interrupted_once():
            yield
    except KeyboardInterrupt:
        click.echo("Interrupted. No file is left half written.", err=True)
        raise SystemExit(INTERRUPTED) from None
    except OSError as error:
        # click itself ends quietly when a pipe is closed.
        if error.errno == errno.EPIPE:
            raise
        try:
            sys.stdout.flush()
        except OSError:
            # Python would try again as it exits, and complain.
            with suppress(OSError):
                sys.stdout.close()
        raise click.ClickException(
            ": ".join(map(str, filter(None, (error.filename, error.strerror or error))))
        ) from None
    except (click.ClickException, click.Abort, click.exceptions.Exit):
        raise
    except Exception as error:
        from printgen.cli.telling import tell
        from printgen.pipeline.mishaps import mishap

        tell(mishap(error))
        raise SystemExit(1) from None
