# Every target sets up what it needs, in .venv, .venv-trainers or .venv-oldest-numba.
PYTHON ?= python3
# To choose another build, give pip's arguments: make test TORCH="torch --index-url ...".
TORCH ?= torch==2.13.0
# SUMO's Linux wheels link to these even without a display (Debian's and Ubuntu's names).
SUMO_LIBRARIES = libgl1 libx11-6 libxext6 libxrender1 libatomic1
# The newest that both SUMO and PettingZoo install on. Where it is not on the PATH, micromamba fetches it.
NEWEST_PYTHON ?= 3.14
OLDEST_NUMBA = numba==0.62.0
BIN = .venv/bin
# Test processes already fill the cores.
PYTEST = OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses=auto --maxprocesses=4

.PHONY: demo test test-slow test-bounds test-oldest-numba test-trainers test-install lint docs

demo: .venv/installed
	$(BIN)/trafficenvs evaluate Signal-v0 --scenario cross --episodes 2 \
		--policy program random webster sotl actuated longest-queue max-wave \
		max-pressure efficient-max-pressure advanced-max-pressure pretrained

test: .venv/installed-dev
	$(PYTEST)

test-slow: .venv/installed-dev
	$(PYTEST) -m slow --ignore=tests/trainers

test-bounds: .venv/installed-dev
	NUMBA_BOUNDSCHECK=1 $(PYTEST) \
		--ignore=tests/docs --ignore=tests/examples --ignore=tests/engines/sumo

# The other targets run on the newest Numba.
test-oldest-numba: .venv-oldest-numba/installed
	.venv-oldest-numba/bin/pytest tests/jit tests/engines/native tests/jobshop tests/signals

# RLlib holds Gymnasium at our oldest supported release, so the shells are tested here too.
test-trainers: .venv-trainers/installed
	OMP_NUM_THREADS=1 .venv-trainers/bin/pytest -m "" tests/trainers
	.venv-trainers/bin/pytest tests/envs

test-install: .venv/installed build/newest-python/bin/python
	$(BIN)/python tests/install/check_install.py build/newest-python/bin/python

build/newest-python/bin/python:
	@mkdir -p build
	if python$(NEWEST_PYTHON) -c "" 2>/dev/null; then python$(NEWEST_PYTHON) -m venv build/newest-python; \
	else micromamba create --yes --quiet --prefix "$(CURDIR)/build/newest-python" --channel conda-forge python=$(NEWEST_PYTHON); fi

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/installed-dev
	$(BIN)/mkdocs build --strict

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	@$(BIN)/python -c "import libsumo" 2>/dev/null \
		|| { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -qq --yes $(SUMO_LIBRARIES); } \
		|| { echo "SUMO needs system libraries: sudo apt-get install $(SUMO_LIBRARIES)" >&2; exit 1; }
	@touch $@

# PyTorch goes first, or another package would choose its build.
.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet $(TORCH)
	$(BIN)/pip install --quiet --editable ".[dev]"
	@touch $@

.venv-trainers/installed: .venv/installed
	$(PYTHON) -m venv .venv-trainers
	.venv-trainers/bin/pip install --quiet $(TORCH)
	.venv-trainers/bin/pip install --quiet --editable ".[trainers]" pytest hypothesis
	@touch $@

.venv-oldest-numba/installed: .venv/installed
	$(PYTHON) -m venv .venv-oldest-numba
	.venv-oldest-numba/bin/pip install --quiet --editable . "$(OLDEST_NUMBA)" pytest hypothesis
	@touch $@
