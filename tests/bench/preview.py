"""Times a save in a deck of 100 different cards until the preview shows it, on Linux: python -m tests.bench.preview"""

import csv
import os
import tempfile
import time
from pathlib import Path
from statistics import median

from printgen.assets.icons import list_icon_names
from tools.make_screenshots import browser_page, showing

SAVES = 7
CHANGED = (
    "(old) => { const image = document.querySelector('#gallery img'); return image.src !== old && image.complete }"
)


def cpu_seconds(pid):
    return sum(map(int, Path(f"/proc/{pid}/stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")


def save(path, models, start):
    icons = sorted(list_icon_names())[::37]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, models[0])
        writer.writeheader()
        for n in range(100):
            writer.writerow(models[n % len(models)] | {"title": f"Card {start + n}", "icon": icons[n], "copies": 1})


def main():
    with tempfile.TemporaryDirectory() as name, browser_page() as page, showing(page, "deck", Path(name)) as pid:
        cards = Path(name) / "deck" / "cards.csv"
        models = list(csv.DictReader(cards.read_text("utf-8-sig").splitlines()))
        for view in ("Cards", "Sheets"):
            page.click(f"#views >> text={view}")
            runs = []
            for number in range(SAVES + 1):
                old = page.locator("#gallery img[src]").first.evaluate("(image) => image.src")
                cpu, start = cpu_seconds(pid), time.perf_counter()
                save(cards, models, 100 * number)
                page.wait_for_function(CHANGED, arg=old, polling=10)
                first = time.perf_counter() - start
                page.wait_for_function("() => [...document.images].every((image) => image.complete)", polling=10)
                runs.append((first, time.perf_counter() - start, cpu_seconds(pid) - cpu))
            first, every, cpu = map(median, zip(*runs[1:], strict=True))
            print(f"{view}: first picture {first:.2f} s, all in sight {every:.2f} s, server CPU {cpu:.2f} s")
    print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
