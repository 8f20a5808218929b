PYTHON ?= python3
DATA ?= ../shared/data
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --constraint constraints.txt

.PHONY: install demo test lint bench weights machine-weights tool-weights detail-weights translations

install: .venv/.installed

demo: install
	$(BIN)/sitewarden demo $(ARGS)

test: .venv/.installed-dev
	$(BIN)/pytest --numprocesses 2 --dist loadfile $(ARGS)

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	SITEWARDEN_HOME=.mypy_cache/home $(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.installed-dev
	$(BIN)/python -m benchmarks $(ARGS)

weights: install
	$(PIP) --editable '.[teachers]'
	$(BIN)/sitewarden train --recipe shipped --data $(DATA) --out .training
	cp .training/model.json .training/*.xml .training/*.bin .training/*.safetensors detection/weights/

machine-weights: install
	$(BIN)/sitewarden train --recipe shipped --check grounding --data $(DATA) --out .training/machines
	cd .training/machines && cp model.json *.xml *.bin *.safetensors ../../detection/weights/machines/

tool-weights: install
	$(BIN)/sitewarden train --recipe shipped --check tool --data $(DATA) --out .training/tools
	cd .training/tools && cp model.json *.xml *.bin *.safetensors *.npy ../../detection/weights/tools/

detail-weights: install
	$(BIN)/sitewarden train --recipe shipped --check mask --data $(DATA) --out .training/details
	cd .training/details && cp model.json *.xml *.bin *.safetensors ../../detection/weights/details/

translations: install
	SITEWARDEN_HOME=.mypy_cache/home $(BIN)/python manage.py makemessages --locale zh_Hans --no-location --no-obsolete --no-wrap
	msgfmt --check sitewarden/locale/zh_Hans/LC_MESSAGES/django.po -o sitewarden/locale/zh_Hans/LC_MESSAGES/django.mo

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable .
	touch $@

.venv/.installed-dev: .venv/.installed
	$(PIP) --editable '.[dev]'
	touch $@
