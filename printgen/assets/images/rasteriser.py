"""A subprocess that turns SVG on standard input into PNG on standard output. Its arguments are font folders."""

import sys
from contextlib import suppress

import resvg_py

_MAX_MEMORY = 2_000_000_000
_FAMILY = "Source Sans 3"


def main() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (_MAX_MEMORY, _MAX_MEMORY))
    png = resvg_py.svg_to_bytes(
        sys.stdin.buffer.read().decode(),
        dpi=96,
        # The same file must give the same picture on every machine.
        skip_system_fonts=True,
        font_dirs=sys.argv[1:],
        font_family=_FAMILY,
        serif_family=_FAMILY,
        sans_serif_family=_FAMILY,
        cursive_family=_FAMILY,
        fantasy_family=_FAMILY,
        monospace_family=_FAMILY,
    )
    sys.stdout.buffer.write(png)


if __name__ == "__main__":
    main()
