"""`make fuzz`: python -m tests.fuzz.run [--seconds N] [--seed N] [TARGET...]

A finding is any exception, or a run that takes too long. Its input is kept under output/fuzz.
"""

import argparse
import itertools
import os
import random
import shutil
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

from tests.fuzz.targets import TARGETS

PATIENCE = 30


class TooSlow(BaseException):
    pass


def too_slow(*_):
    raise TooSlow(f"no answer in {PATIENCE} s")


def fuzz(name, seconds, first_seed):
    """Returns how many different faults were found."""
    places, outcomes = set(), Counter()
    end = time.monotonic() + seconds
    for seed in itertools.count(first_seed):
        if time.monotonic() > end:
            reach = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common())
            print(f"{name}: {seed - first_seed} runs ({reach}), {len(places)} findings", flush=True)
            break
        with tempfile.TemporaryDirectory() as scratch:
            signal.alarm(PATIENCE)
            try:
                outcomes[TARGETS[name](random.Random(seed), Path(scratch))] += 1
            except (Exception, TooSlow) as error:
                frames = traceback.extract_tb(error.__traceback__)
                ours = [frame for frame in frames if f"{os.sep}printgen{os.sep}" in frame.filename] or frames
                if (place := f"{ours[-1].filename}:{ours[-1].lineno}") not in places:
                    places.add(place)
                    kept = shutil.copytree(scratch, Path("output/fuzz", f"{name}-{seed}"), dirs_exist_ok=True)
                    (kept / "traceback.txt").write_text(traceback.format_exc(), "utf-8")
                    print(f"{kept}: {error!r:.200} at {place}", flush=True)
            finally:
                signal.alarm(0)
    return len(places)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(TARGETS))
    parser.add_argument("--seconds", type=float, default=60, help="for each target")
    parser.add_argument("--seed", type=int, default=int(time.time()) * 1000)
    given = parser.parse_args()
    signal.signal(signal.SIGALRM, too_slow)
    sys.exit(sum([fuzz(name, given.seconds, given.seed) for name in given.targets or TARGETS]) > 0)
