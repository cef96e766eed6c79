PYTHON ?= python3
BIN := .venv/bin
BIOME := npx --yes @biomejs/biome@2.6.11

.PHONY: run test lint format bench browser

run: .venv/run
	$(BIN)/python -m explorer.cli $(FLAGS)

test: .venv/dev browser
	$(BIN)/pytest $(FLAGS)

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIOME) ci --error-on-warnings

format: .venv/dev
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	$(BIOME) check --write

bench: .venv/dev browser
	$(BIN)/python -m benchmarks $(FLAGS)

# A Chromium or Chrome on PATH; otherwise Debian's, when root with apt; otherwise Playwright's.
browser: .venv/dev
	@$(BIN)/python -c "from harness.driver import find_browser as find; raise SystemExit(not find())" \
	|| { [ "$$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release && apt-get update && apt-get install -y chromium; } \
	|| $(BIN)/playwright install $$([ "$$(id -u)" = 0 ] && echo --with-deps) chromium

$(BIN)/python:
	$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'RBF Explorer needs Python 3.11 or later.')"
	$(PYTHON) -m venv .venv

.venv/run: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@

.venv/dev: requirements.txt requirements-dev.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	touch $@
