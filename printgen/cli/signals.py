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
# Set once a signal has stopped the command.
interrupted = threading.Event()


class _Interrupt(KeyboardInterrupt):
    """Raised in place of a plain `KeyboardInterrupt`.

    If a plain one ever leaves an `exec`, such as the one that defines a dataclass, Python kills itself at exit.
    """


@contextmanager
def _interrupt_once() -> Iterator[None]:
    """Raise `KeyboardInterrupt` on the first SIGINT or SIGTERM. Later ones are ignored, so that cleanup can finish.

    A library that is interrupted may raise an error of its own instead, so any error after the signal counts as it.
    """
    main_pid = os.getpid()
    interrupted.clear()
    stops = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    before = {stop: signal.getsignal(stop) for stop in stops if signal.getsignal(stop) != signal.SIG_IGN}

    def handle_signal(number: int, _: object) -> None:
        if os.getpid() != main_pid:
            # A forked worker inherits this handler, and must still end when its pool says so.
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)
        for stop in before:
            # Not SIG_IGN, which makes Python print a warning if the signal is already pending.
            signal.signal(stop, lambda *_: None)
        interrupted.set()
        raise _Interrupt

    for stop in before:
        signal.signal(stop, handle_signal)
    try:
        yield
    except Exception as error:
        if interrupted.is_set():
            raise KeyboardInterrupt from error
        raise
    finally:
        for stop, handler in before.items():
            if signal.getsignal(stop) is handle_signal:
                signal.signal(stop, handler)


@contextmanager
def handle_termination() -> Iterator[None]:
    """Turn an interrupt, an `OSError` or a bug in the block into one message and an exit status."""
    try:
        with _interrupt_once():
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
        from printgen.cli.console import print_diagnostic
        from printgen.pipeline.internal_errors import describe_internal_error

        print_diagnostic(describe_internal_error(error))
        raise SystemExit(1) from None
