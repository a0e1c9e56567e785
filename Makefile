PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: all test lint web lint-web bench fuzz docs artwork clean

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

web: web/node_modules
	npm --prefix web run build

lint-web: web/node_modules
	npm --prefix web run lint

web/node_modules: web/package-lock.json
	npm --prefix web ci --ignore-scripts --no-audit --no-fund
	touch $@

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
	rm -rf $(VENV) dist web/node_modules

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	touch $@
