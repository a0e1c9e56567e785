import pytest
from click.testing import CliRunner

from printgen.cli import main


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs a command in an empty folder, with settings of its own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PRINTGEN_CONFIG_DIR", str(tmp_path / "config"))
    return lambda *words, **more: CliRunner().invoke(main, words, prog_name="printgen", catch_exceptions=False, **more)


@pytest.fixture
def deck(tmp_path):
    """Writes a small two-sided deck, and returns the name given."""

    def write(name="game.yaml", title="Axe"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        kit = f"parts: {{cards: {{kind: deck, back: default, cards: [{{title: {title}}}]}}}}"
        (tmp_path / name).write_text(kit, "utf-8")
        return name

    return write
