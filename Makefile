PYTHON ?= python3
WORKERS ?= 2
BIN := .venv/bin

.PHONY: install demo test lint

install: .venv/.installed

# Made afresh, since pip leaves a dropped requirement in place, and two builds of OpenCV share one cv2/.
.venv/.installed: pyproject.toml requirements.txt
	$(PYTHON) -m venv --clear .venv
	$(BIN)/python -m pip install --editable '.[dev,maa,export]'
	touch $@

demo: install
	$(BIN)/python utils/demo.py

# The tests' models are too small to gain from threads, so each worker has one.
test: install
	OMP_NUM_THREADS=1 $(BIN)/python -m pytest --numprocesses $(WORKERS) --dist worksteal $(PYTEST_FLAGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
