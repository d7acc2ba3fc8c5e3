PYTHON ?= python3
BIN := .venv/bin
# The checks start hundreds of processes, and each would compile every module again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: setup tesseract demo test test-slow lint accuracy lock

setup: .venv/installed tesseract

.venv/installed: requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed; run make with PYTHON=python3.11")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || sh .ci/install python3-venv
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements.lock
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --no-deps --no-build-isolation -e .
	@# An editable install is not compiled, and where Python may not write its cache each call would take seconds longer.
	$(BIN)/python -m compileall -q ingest solvers vision
	@touch $@

tesseract:
	@command -v tesseract >/dev/null || sh .ci/install tesseract

demo: setup
	$(BIN)/python -m samples build/samples
	$(BIN)/ingest build/samples/round-1.pdf

test: setup
	$(BIN)/pytest -n auto -m "not slow"

test-slow: setup
	$(BIN)/pytest -n auto -m slow

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

accuracy: setup
	bash benchmarks/accuracy.sh

# Only this target needs uv. It fails if Windows or macOS 13 would lack a wheel.
lock:
	uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --no-header --no-annotate -q -o requirements.lock
	for platform in x86_64-pc-windows-msvc x86_64-apple-darwin aarch64-apple-darwin; do \
		MACOSX_DEPLOYMENT_TARGET=13.0 uv pip compile requirements.lock --python-platform $$platform \
			--python-version 3.11 --only-binary :all: -q >/dev/null || exit; \
	done
