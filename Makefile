# Quarto is taken from PATH, or else from the environment that .ci/run makes.
QUARTO := $(if $(shell command -v quarto),,micromamba run -p $(CURDIR)/.quarto-env)
RERUN := nbdev-test --n-workers 0 --cell-timeout 0 --save

.PHONY: export lint check-notebooks notebooks benchmark site

export:  # the library, the tests and the README from the notebooks, and the reference from the docstrings
	python .ci/export.py
	$(RERUN) nbs/16_reference/02_api.ipynb
	nbdev-clean
	$(QUARTO) nbdev-readme

lint:
	ruff check .
	ruff format --check .
	mypy
	python .ci/check_layout.py
	python .ci/check_style.py
	python .ci/check_docstrings.py

check-notebooks:  # every cell at a small scale, saving nothing
	FALSE_ALARM_QUICK=1 OMP_NUM_THREADS=1 nbdev-test --n-workers 2 --timing

notebooks:  # every cell at full scale, refreshing the stored outputs
	$(RERUN)
	$(MAKE) export

benchmark:
	$(RERUN) nbs/15_benchmarks/01_speed.ipynb
	nbdev-clean

site:
	$(QUARTO) python .ci/build_site.py
	python .ci/check_site.py
