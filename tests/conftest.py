import json
import textwrap
import uuid
from dataclasses import dataclass
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from printgen.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@dataclass
class Run:
    """What a command did. `out` is the folder of the first kit's files."""

    status: int
    report: dict
    stderr: str
    out: Path

    @property
    def diagnostics(self):
        return self.report["diagnostics"]

    @property
    def codes(self):
        return [diagnostic["code"] for diagnostic in self.diagnostics]

    @property
    def parts(self):
        return {part["name"]: part for part in self.report["kits"][0]["parts"]}

    def clean(self):
        """Asserts that there was no error and no warning."""
        assert self.status == 0 and all(d["severity"] == "note" for d in self.diagnostics), self.stderr
        return self

    def only(self, code):
        """Asserts that there was one diagnostic, of this code, and returns it."""
        assert self.codes == [code], self.stderr
        return self.diagnostics[0]


def run_command(command, kit, *flags, output):
    """Runs the real command line in this process. A traceback fails the test."""
    arguments = [command, str(kit), "-o", str(output), "--json", *map(str, flags)]
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code in (0, 1), result.stderr
    report = json.loads(result.stdout)
    return Run(result.exit_code, report, result.stderr, Path(output) / report["kits"][0]["name"])


@pytest.fixture(autouse=True, scope="session")
def environment(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PRINTGEN_CONFIG_DIR", str(tmp_path_factory.mktemp("config")))
        patch.setenv("PRINTGEN_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("PRINTGEN_DEBUG", "1")
        yield


@pytest.fixture(autouse=True)
def cache_folder(environment, tmp_path_factory, monkeypatch):
    """Each test starts with an empty cache of its own."""
    path = tmp_path_factory.getbasetemp() / "caches" / uuid.uuid4().hex
    monkeypatch.setenv("PRINTGEN_CACHE_DIR", str(path))
    return path


@pytest.fixture
def folder(tmp_path):
    """The folder of the kit that `build` writes."""
    (tmp_path / "game").mkdir()
    return tmp_path / "game"


@pytest.fixture
def build(tmp_path, folder):
    """build(yaml, *flags, files={name: text or bytes}, command="build"). `yaml` may instead be a Path."""

    def run(kit, *flags, files=None, command="build"):
        if not isinstance(kit, Path):
            (folder / "kit.yaml").write_text(textwrap.dedent(kit).lstrip("\n"), "utf-8")
            kit = folder
        for name, content in (files or {}).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return run_command(command, kit, *flags, output=tmp_path / "out")

    return run


@pytest.fixture
def check(build):
    return lambda kit, *flags, files=None: build(kit, *flags, files=files, command="check")
