PYTHON ?= python3
BIN := .venv/bin

.PHONY: play demo try test test-all lint simulate chaos flips bench

play: .venv/.run
	@$(BIN)/bunco play $(ARGS)

demo: .venv/.run
	$(BIN)/bunco demo $(ARGS)

try: .venv/.run
	@$(BIN)/bunco try $(ARGS)

test: .venv/.test
	$(BIN)/pytest -n 2 -m "not slow" $(ARGS)

test-all: .venv/.test
	$(BIN)/pytest -n 2 $(ARGS)

simulate: .venv/.run
	$(BIN)/python -m bunco_sim.trials.seeded $(ARGS)
	$(if $(ARGS),,$(BIN)/python -m bunco_sim.trials.careless)

chaos: .venv/.run
	$(BIN)/python -m bunco_sim.trials.chaos $(ARGS)

flips: .venv/.run
	$(BIN)/python -m bunco_sim.trials.flips $(ARGS)

bench: .venv/.run
	$(BIN)/python -m bench $(if $(FOLDER),--folder "$(FOLDER)") $(ARGS)

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e .
	@touch $@

# picamera2's own dependencies exist only on a Pi; the tests need just its class.
.venv/.test: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e '.[test]'
	$(BIN)/python -m pip install --quiet --no-deps picamera2
	@touch $@ .venv/.run

.venv/.lint: .venv/.test
	$(BIN)/python -m pip install --quiet -e '.[lint]'
	@touch $@

include deploy/targets.mk
include hardware/targets.mk
