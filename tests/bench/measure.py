"""measure.py COMMAND...: runs it, and prints its CPU seconds, its wall seconds and its peak memory in megabytes."""

import os
import sys
import time

start = time.perf_counter()
silent = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=silent), 0)
peak = usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)
print(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, peak)
sys.exit(os.waitstatus_to_exitcode(status))
