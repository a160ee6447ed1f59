PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready

.PHONY: demo test lint words bench soak

demo: $(READY)
	$(BIN)/kiosk demo

test: lint
	$(BIN)/pytest -q -n auto -rs

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Compiles the Chinese catalogues and lists what they lack.
words: $(READY)
	$(BIN)/python -m tests.catalogue

bench: $(READY)
	$(BIN)/python -m tests.bench

soak: $(READY)
	$(BIN)/python -m tests.soak

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -e ".[dev,camera]"
	touch $@
