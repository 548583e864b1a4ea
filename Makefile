PYTHON ?= python3
BIN = $(CURDIR)/.venv/bin

# Wine's own C runtime does not lock files as Microsoft's does, so use the one that Python brings.
WINDOWS_PYTHON = WINEPREFIX="$(CURDIR)/.venv-windows/wine" WINEDEBUG=-all LC_ALL=C.UTF-8 \
	WINEDLLOVERRIDES='ucrtbase=n,b;mscoree,mshtml=' WINEPATH="$(CURDIR)/.venv-windows/python/Scripts" \
	wine .venv-windows/python/python.exe
WINDOWS_PIP = $(WINDOWS_PYTHON) -m pip --quiet --isolated install --no-index --find-links .venv-windows/wheels

# Without bytecode every command compiles itself again, in the tests and benchmarks too.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test lint tidy histories test-editor test-windows mutants bench balance generate pictures

demo: .venv/.product  ## Play a short scene of each game in a scratch folder
	@PATH="$(BIN):$$PATH" sh examples/demo.sh

test: lint  ## Run every check and test
	$(BIN)/pytest -q -n auto

lint: .venv/.dev  ## Check the style, the types and the layers
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

test-editor: .venv/.dev .venv-editor/.ready  ## Check our YAML with yaml-language-server; needs npm
	$(BIN)/pytest -q tests/outside/editor.py

test-windows: .venv/.product .venv-windows/.ready  ## Run a short test under Wine; needs wine and micromamba
	$(BIN)/python -m pip --quiet wheel --no-deps --wheel-dir .venv-windows/wheels .
	$(WINDOWS_PIP) --force-reinstall --no-deps tablekeep
	$(WINDOWS_PYTHON) -m pytest -q --noconftest -p no:cacheprovider tests/outside/windows.py

mutants: .venv/.dev  ## See whether the tests notice faults; takes SAMPLE, SEED, BUDGET and PATHS
	$(BIN)/python -m tools.mutants $(PATHS) $(SAMPLE:%=--sample %) $(SEED:%=--seed %) $(BUDGET:%=--budget %)

histories: .venv/.dev  ## Hold 2,000 random git histories to an oracle
	$(BIN)/python -m tests.store.merging.histories 2000

bench: .venv/.bench  ## Measure speed and memory beside the peers; takes PARTS and ROUNDS
	$(BIN)/python -m tests.bench.speed $(PARTS) $(ROUNDS:%=--rounds %)

balance: .venv/.product  ## Measure the balance of Zone's built-in packs
	$(BIN)/python -m tests.bench.balance

tidy: .venv/.dev  ## Sort the imports and format the code
	$(BIN)/ruff check --fix --quiet
	$(BIN)/ruff format --quiet

generate: .venv/.product  ## Rewrite the schemas and the reference pages from the code
	$(BIN)/python -m tools.generate

pictures: .venv/.product  ## Redraw the README's pictures from real output
	$(BIN)/python -m tools.pictures

.venv/.product: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/.dev .venv/.bench: .venv/.%: .venv/.product
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	touch $@

.venv-editor/.ready:
	npm install --silent --prefix $(@D) yaml-language-server@1
	touch $@

.venv-windows/.ready: pyproject.toml | .venv/.product
	CONDA_OVERRIDE_WIN=10 micromamba create --quiet --yes --prefix "$(CURDIR)/$(@D)/python" \
		--platform win-64 --channel conda-forge python=3.11
	$(BIN)/python -m pip --quiet download --dest $(@D)/wheels --platform win_amd64 \
		--python-version 3.11 --only-binary :all: . pytest colorama
	$(WINDOWS_PYTHON) -m ensurepip
	$(WINDOWS_PIP) $(@D)/wheels/*.whl
	touch $@
