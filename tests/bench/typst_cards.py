"""typst_cards.py FONT_DIR OUT_DIR pdf|png LAYOUT: renders ./cards.csv through the Typst file LAYOUT."""

import sys
from pathlib import Path

import typst

fonts, out, mode, layout = sys.argv[1:]
Path(out).mkdir(parents=True, exist_ok=True)
typst.compile(
    layout,
    output=f"{out}/card{{0p}}.png" if mode == "png" else f"{out}/cards.pdf",
    format=mode,
    ppi=300,
    sys_inputs={"src": "cards.csv", "mode": mode},
    font_paths=[fonts],
    ignore_system_fonts=True,
)
