# `make help` lists the targets. Each one first installs what it needs.

TRAIN = facts/sample/train
TEST = facts/sample/test
MODEL = build/model.pl
LEARNER = weighted
CORPORA = corpora
ARGS =

# The environment comes first, because set-up may put swipl there.
export PATH := $(CURDIR)/.venv/bin:$(PATH)

RULECHUNK = .venv/bin/rulechunk
SWIPL = env swipl -q -f none --no-packs --on-warning=status --on-error=status

CONLL = $(call quote,$(CORPORA)/conll2000/train.txt)
CONLL_CREDIT = --note 'Learned from the CoNLL-2000 training set (Tjong Kim Sang and Buchholz 2000).'
# Counted twice, which in cross-validation adds 2 to F1 on these genres and takes 0.7 from news.
GENRES = facts/timex facts/sample/train

quote = '$(subst ','\'',$(1))'
given = $(filter command,$(foreach name,$(1),$(origin $(name))))
# The default model is learned when it is missing, or when one of the variables in $(1) asks for
# a new one. A model that the user names is replaced only by `make learn`.
learn_first = $(if $(call given,MODEL),,$(if $(call given,$(1))$(if $(wildcard $(MODEL)),,new),learn))

.PHONY: help runtime setup demo learn evaluate consult test test-python test-prolog \
	lint lint-python lint-prolog corpora bench reproduce models
.NOTPARALLEL:

help:
	@echo 'make demo       learn from the sample, show rules, evaluate and tag'
	@echo 'make setup      install SWI-Prolog if it is missing, and .venv with the development tools'
	@echo 'make learn      TRAIN=$(TRAIN) MODEL=$(MODEL) LEARNER=$(LEARNER)'
	@echo 'make evaluate   MODEL=$(MODEL) TEST=$(TEST)'
	@echo 'make consult    MODEL=$(MODEL) TRAIN=$(TRAIN), in the Prolog toplevel'
	@echo 'make test       pytest and plunit'
	@echo 'make lint       ruff, mypy and the Prolog checks'
	@echo 'make bench      CORPORA=$(CORPORA): rulechunk beside its peers'
	@echo 'make reproduce  CORPORA=$(CORPORA): the tables of both papers beside ours, in docs/papers.md'
	@echo 'make models     CORPORA=$(CORPORA): rebuild the bundled models'
	@echo 'ARGS="..." adds options to learn, evaluate and bench.'

runtime:
	@sh scripts/setup.sh

setup:
	@sh scripts/setup.sh dev,bench

demo: runtime
	@mkdir -p build
	$(RULECHUNK) learn facts/sample/train -o build/demo.pl --learner $(LEARNER)
	@echo
	$(RULECHUNK) rules build/demo.pl --top 8
	@echo
	$(RULECHUNK) evaluate build/demo.pl facts/sample/test
	@echo
	$(RULECHUNK) tag build/demo.pl --text 'We may march again on Friday, and rest for two weeks in May.'
	@echo
	$(RULECHUNK) tag timex --text 'Flight 2019 leaves at 6:40am tmrw, as it has every Monday since the late 1990s.'

learn: runtime
	@mkdir -p -- "$$(dirname -- $(call quote,$(MODEL)))"
	$(RULECHUNK) learn $(call quote,$(TRAIN)) -o $(call quote,$(MODEL)) --learner $(LEARNER) \
		$(if $(filter learn,$(MAKECMDGOALS)),$(ARGS))

evaluate: runtime $(call learn_first,TRAIN LEARNER)
	$(RULECHUNK) evaluate $(call quote,$(MODEL)) $(call quote,$(TEST)) $(ARGS)

consult: runtime $(call learn_first,LEARNER)
	$(RULECHUNK) consult $(call quote,$(MODEL)) $(call quote,$(TRAIN))

test: test-python test-prolog

test-python: setup
	.venv/bin/python -m pytest -n auto --maxprocesses 4 --dist worksteal

test-prolog: runtime
	$(SWIPL) -g run -t halt tests/prolog/run.pl

lint: lint-python lint-prolog

lint-python: setup
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/python -m mypy --strict python

lint-prolog: runtime
	$(SWIPL) -g lint -t halt tests/prolog/lint.pl

corpora:
	@test -d $(call quote,$(CORPORA)) || { \
		echo $(call quote,$(CORPORA))': no such folder. Name the one that holds the public corpora with CORPORA=FOLDER:'; \
		echo '  conll2000/{train,test}.txt  timebank/  aquaint/  platinum/  wikiwars/{train,test}/'; \
		echo '  conll2002-es/esp.{train,testb}  treebank/'; \
		echo 'docs/corpora.md says where to get them.'; \
		exit 1; } >&2

bench: corpora setup
	.venv/bin/python -m benchmarks --corpora $(call quote,$(CORPORA)) $(ARGS)

reproduce: corpora setup
	.venv/bin/python -m benchmarks.papers --corpora $(call quote,$(CORPORA)) $(ARGS)

models: corpora runtime
	$(RULECHUNK) learn $(CONLL) --column 2 -o rules/pos.pl $(CONLL_CREDIT)
	$(RULECHUNK) learn $(CONLL) -o rules/chunk.pl $(CONLL_CREDIT)
	$(RULECHUNK) learn $(CONLL) --only NP -o rules/np.pl $(CONLL_CREDIT)
	$(RULECHUNK) learn $(call quote,$(CORPORA)/timebank) $(call quote,$(CORPORA)/aquaint) \
		$(GENRES) $(GENRES) -o rules/timex.pl \
		--note 'Learned from TimeBank and AQUAINT as released for TempEval-3 (UzZaman et al. 2013),' \
		--note 'and from the model-labelled sentences in facts/timex and facts/sample/train.'
