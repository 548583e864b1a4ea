PYTHON ?= python3
BIN = $(CURDIR)/.venv/bin

# Without bytecode every command compiles itself again, in the tests and benchmarks too.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test lint bench balance generate pictures

demo: .venv/.product  ## Play a short scene of each game in a scratch folder
	@PATH="$(BIN):$$PATH" sh examples/demo.sh

test: lint  ## Run every check and test
	$(BIN)/pytest -q -n auto

lint: .venv/.dev  ## Check the style, the types and the layers
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.bench  ## Measure speed and memory beside the peers
	$(BIN)/python -m tests.bench.speed

balance: .venv/.product  ## Measure the balance of Zone's core pack
	$(BIN)/python -m tests.bench.balance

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
