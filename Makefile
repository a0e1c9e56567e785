PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: all test lint bench fuzz docs artwork clean

all: $(VENV)/.installed
	$(BIN)/python -m compileall -q printgen
	$(BIN)/printgen build

test: $(VENV)/.installed-test
	$(BIN)/pytest -n auto

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.installed-bench
	$(BIN)/python -m tests.bench.run $(JOBS)

fuzz: $(VENV)/.installed-test
	$(BIN)/python -m tests.fuzz.run $(ARGS)

docs: $(VENV)/.installed-test
	$(BIN)/python tools/make_reference.py
	$(BIN)/python -m tools.make_gallery
	$(BIN)/python tools/make_screenshots.py

artwork: $(VENV)/.installed-test
	$(BIN)/python -m tests.artwork.references

clean:
	rm -rf $(VENV) dist

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	touch $@
