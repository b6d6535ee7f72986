# Quarto is taken from PATH, or else from the environment that .ci/run makes.
QUARTO := $(if $(shell command -v quarto),,micromamba run -p $(CURDIR)/.quarto-env)
RERUN := nbdev-test --n-workers 0 --cell-timeout 0 --save

.PHONY: export lint check-notebooks notebooks benchmark site

export:  # the library, the tests and the README, from the notebooks
	python .ci/export.py
	$(QUARTO) nbdev-readme

lint:
	ruff check .
	ruff format --check .
	mypy

check-notebooks:  # every cell at a small scale, saving nothing
	FALSE_ALARM_QUICK=1 OMP_NUM_THREADS=1 nbdev-test --n-workers 2 --timing

notebooks:  # every cell at full scale, refreshing the stored outputs
	$(RERUN)
	$(MAKE) export

benchmark:
	$(RERUN) nbs/60_benchmark.ipynb
	nbdev-clean

site:  # Quarto adds two scripts from a CDN to any page with a table. Nothing uses them, so they are removed.
	$(QUARTO) nbdev-docs
	perl -pi -e 's{<script [^>]*(npm/(jquery|requirejs)[^>]*>|>define\(.jquery[^<]*)</script>}{}g' _docs/*.html
	python .ci/check_site.py
