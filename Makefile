# Each target does its own set-up. ARGS is passed on: make run ARGS="--host 0.0.0.0"

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt
LINTERS := tests/compatibility/node_modules/.bin
CATALOGUE := puzzlesite/locale/zh_Hans/LC_MESSAGES/django.po
TRANSLATIONS := $(patsubst %.po,%.mo,$(wildcard puzzlesite/locale/*/LC_MESSAGES/*.po))

# The tests start hundreds of processes, and without bytecode each would compile the site again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test quick windows lint compatibility bench messages

run: .venv/has-site $(TRANSLATIONS)
	$(BIN)/puzzlesite serve $(ARGS)

test: .venv/has-test $(TRANSLATIONS)
	$(BIN)/pytest --numprocesses auto $(ARGS)

quick: .venv/has-test $(TRANSLATIONS)
	$(BIN)/pytest --numprocesses auto $(addprefix --ignore=tests/,browser compatibility deletion hosting packaging) $(ARGS)

# Needs Wine, and a Python for Windows: see .ci/run.
windows: .venv/has-test
	$(BIN)/pytest tests/windows $(ARGS)

lint: .venv/has-test .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/djlint --lint templates games
	$(BIN)/lint-imports
	$(BIN)/puzzlesite makemigrations --check --dry-run

# The one target that needs Node.
compatibility: $(LINTERS)
	$(LINTERS)/eslint --config tests/compatibility/eslint.config.js .
	$(LINTERS)/stylelint --config tests/compatibility/stylelint.config.js '**/static/**/*.css' '!data/**'

$(LINTERS): tests/compatibility/package-lock.json
	cd tests/compatibility && npm ci --silent --ignore-scripts --no-audit --no-fund
	@touch $@

bench: .venv/has-test $(TRANSLATIONS)
	$(BIN)/python -m benchmarks $(ARGS)

# The one target that needs gettext.
messages: .venv/has-site
	$(BIN)/puzzlesite makemessages --locale zh_Hans --no-location --no-obsolete --ignore .venv --ignore tests
	msgcat --sort-output --output-file $(CATALOGUE) $(CATALOGUE)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed: name one with PYTHON=")'
	$(PYTHON) -m venv .venv

.venv/has-site: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing the site into .venv"
	@$(INSTALL) --editable '.[postgres]' polib
	@touch $@

.venv/has-test .venv/has-lint: .venv/has-%: .venv/has-site
	@echo "Installing the $* tools into .venv"
	@$(INSTALL) --editable '.[$*]'
	@touch $@

%.mo: %.po | .venv/has-site
	$(BIN)/python -c 'import polib; polib.pofile("$<").save_as_mofile("$@")'
