"""The entry point of the `printgen` command."""

import atexit
import gc
import os
import signal
import sys
from contextlib import suppress
from importlib.util import LazyLoader, find_spec, module_from_spec
from types import ModuleType


def run() -> None:
    """Run the command line. Outside a command's own work there is nothing to clean up, so Ctrl-C just exits."""
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    if sys.argv[1:2] not in (["serve"], ["edit"]):
        # A short run keeps nearly all that it makes, from its imports on, so collecting garbage often is wasted.
        gc.set_threshold(5_000_000, 50, 50)
        # reportlab imports it, but a PDF of text and cached pictures never calls it.
        _import_on_first_use("PIL.Image")
    _skip_pydantic_plugins()
    # Otherwise numpy starts threads that we never use.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Pillow then reuses one picture's memory for the next, which saves a sixth of the time that each takes.
    os.environ.setdefault("PILLOW_BLOCKS_MAX", "6")
    # Once glibc has freed a block this large, it reuses smaller ones instead of asking the system for each afresh.
    bytes(2**23)
    # Registered first, so that it runs after every library's own clean-up.
    atexit.register(_exit_at_once, status := list[object]())
    # CPython keeps its calls in 16 kB blocks, and asks the system for memory whenever they cross the end of one.
    # Overstating the first call's size gets it one large block, in which all the later ones fit.
    _run_command.__code__ = _run_command.__code__.replace(co_stacksize=2**15)
    try:
        _run_command()
    except SystemExit as stop:
        status.append(stop.code)
        raise


def _run_command() -> None:
    from printgen.cli import main

    main()


def _import_on_first_use(name: str) -> None:
    """Put off loading a module until something in it is used. The first use must not be by two threads at once."""
    if name not in sys.modules and (spec := find_spec(name)) and spec.loader and spec.parent:
        spec.loader = LazyLoader(spec.loader)
        module = sys.modules[name] = module_from_spec(spec)
        spec.loader.exec_module(module)
        setattr(sys.modules[spec.parent], name.rpartition(".")[2], module)


def _skip_pydantic_plugins() -> None:
    """Tell pydantic that it has no plugins. Even with its own switch for that, it loads thirty modules to look."""
    loader = ModuleType("pydantic.plugin._loader")
    vars(loader).update(get_plugins=tuple)
    sys.modules.setdefault(loader.__name__, loader)


def _exit_at_once(status: list[object]) -> None:
    """End the process without freeing its objects one by one, which would only take time."""
    if status and isinstance(status[0], int):
        with suppress(OSError, ValueError):
            for stream in filter(None, (sys.stdout, sys.stderr)):
                stream.flush()
            os._exit(status[0])


if __name__ == "__main__":
    run()
