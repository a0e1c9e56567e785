"""The command loads only the libraries that its work needs."""

import subprocess
import sys


def list_imports(folder):
    command = [sys.executable, "-X", "importtime", "-m", "printgen", "build"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


def test_a_deck_looks_for_no_plugins_and_its_rebuild_loads_no_svgwrite(folder):
    (folder / "kit.yaml").write_text("parts: {d: {kind: deck, cards: [{title: Axe}]}}")
    first = list_imports(folder)
    assert {"pydantic", "svgwrite"} <= first and not first & {"importlib.metadata", "numpy", "shapely"}
    (folder / "kit.yaml").write_text("parts: {d: {kind: deck, cards: [{title: Bow}]}}")
    assert "svgwrite" not in list_imports(folder)


def test_a_rebuild_after_a_change_to_a_list_loads_no_yaml_parser(folder):
    (folder / "kit.yaml").write_text("parts: {d: {kind: deck, cards: cards.csv}}")
    (folder / "cards.csv").write_text("title\nAxe\n")
    assert "yaml" in list_imports(folder)
    (folder / "cards.csv").write_text("title\nBow\n")
    assert "yaml" not in list_imports(folder)


def test_a_note_does_not_make_a_rebuild_load_the_yaml_parser(folder):
    (folder / "kit.yaml").write_text("parts: {d: {kind: deck, cards: cards.csv}}")
    (folder / "cards.csv").write_bytes("title\nÉpée\n".encode("cp1252"))
    list_imports(folder)
    again = list_imports(folder)
    assert "printgen.source.yaml.errors" in again and "yaml" not in again
