PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
SOURCE := api tokenization modeling pipelines training hub_cards scripts checkpoints

.PHONY: run test lint

run: $(VENV)/installed
	$(BIN)/chalkwork solve "Mia had 24 stickers and gave 9 to Leo. How many does she have left?"

test: $(VENV)/installed
	$(BIN)/python -m pytest -q

lint: $(VENV)/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy -p chalkwork -p chalkwork_cli

# A strict editable install is a tree of links, which mypy can follow. It is made again when a folder's files change.
$(VENV)/installed: setup.py constraints.txt $(shell find $(SOURCE) -type d -not -name __pycache__)
	test -x $(BIN)/python || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install -q -c constraints.txt -e ".[dev]" --config-settings editable_mode=strict
	touch $@
