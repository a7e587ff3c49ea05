PYTHON ?= python3
BIN := .venv/bin
QUICK := tests/games/{table,records,tournament,maze_racers} tests/bot/config \
	tests/games/magic_maze/test_{moving,missions,sandglass,tiles,talk,slides_and_potion}.py \
	tests/bot/core/test_commands.py tests/cogs/table tests/third_game tests/test_imports.py
SHELL := bash

.PHONY: demo run doctor test quick lint bench soak

demo: .venv/has-demo
	$(BIN)/mazehost demo $(ARGS)

run: .venv/has-bot
	$(BIN)/mazehost run

doctor: .venv/has-bot
	$(BIN)/mazehost doctor $(ARGS)

test: .venv/has-test
	$(BIN)/pytest -n auto $(ARGS)

quick: .venv/has-test
	$(BIN)/pytest -n auto -q $(QUICK) $(ARGS)

lint: .venv/has-test .venv/has-lint node_modules/has-linters
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc

bench: .venv/has-bench
	$(BIN)/python -m benchmarks $(ARGS)

soak: .venv/has-bot
	$(BIN)/python -m benchmarks.soak $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "mazehost needs Python 3.11 or later. Name one: make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv .venv

node_modules/has-linters: package.json
	npm install --silent --no-package-lock --no-audit --no-fund
	@touch $@

.venv/has-bot: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[postgres]'
	@touch $@

.venv/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
