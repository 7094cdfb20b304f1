PYTHON ?= python3
WORKERS ?= 2
BIN := .venv/bin
# The tests' models are too small to gain from threads, so each worker has one.
PYTEST := OMP_NUM_THREADS=1 $(BIN)/python -m pytest --numprocesses $(WORKERS) --dist worksteal $(PYTEST_FLAGS)

# Modules are compiled when they are first imported, which most of those installed never are.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: install demo test test-slow lint

install: .venv/.installed

# Made afresh, since pip leaves a dropped requirement in place, and two builds of OpenCV share one cv2/.
.venv/.installed: pyproject.toml requirements.txt
	$(PYTHON) -m venv --clear .venv
	$(BIN)/python -m pip install --no-compile --editable '.[dev,maa,export]'
	touch $@

demo: install
	$(BIN)/python utils/demo.py

test: install
	$(PYTEST) -m 'not slow'

test-slow: install
	$(PYTEST) -m slow

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
