PYTHON ?= python3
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

test: install
	$(BIN)/python -m pytest

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
