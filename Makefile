# `make run` and `make test` each set up all that they need.

BIN := .venv/bin
NPM := scripts/with-node npm --prefix examples/proxy --loglevel error
MVN := scripts/with-java mvn --file clients/java --batch-mode --no-transfer-progress
LOCK := uv pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header

.PHONY: run proxy proxy-test java java-example java-test java-bench java-format dev dev-down test process-test layout-test upgrade-test add-release browser-test deploy-test bench drill fuzz install lint format proto proto-check proto-baseline lock

run: install  ## Start the stack and show a bot mining. PORT=N and CONFIG=DIR are optional.
	@exec $(BIN)/minecake up --demo $(if $(PORT),--port $(PORT)) $(if $(CONFIG),--config "$(CONFIG)")

proxy: install examples/proxy/generated  ## Let a Minecraft client join. ARGS=--help lists the options.
	@exec scripts/proxy $(ARGS)

proxy-test: install examples/proxy/generated  ## The proxy's lint, then bots over the Minecraft protocol.
	$(NPM) run lint
	$(NPM) test

examples/proxy/generated: examples/proxy/package-lock.json $(wildcard proto/minecake/v1/*.proto)
	@echo "Installing the proxy's packages into examples/proxy/node_modules…" >&2
	@$(NPM) ci
	@$(NPM) run generate
	@touch $@

java:  ## Build the Java client, and install it into the local Maven repository.
	$(MVN) --quiet install --projects client,relocated,example --also-make

java-example: install java  ## Have the example's player rank up, on the stack of `make run`.
	@variables=$$($(BIN)/minecake env) && eval "$$variables" && scripts/with-java java \
		--class-path clients/java/relocated/target/minecake-client-relocated.jar \
		clients/java/example/src/main/java/example/Miner.java

java-test: install  ## The formatter's check, Error Prone, then JUnit. ARGS=-Dtest=VaultTest narrows it.
	$(MVN) --activate-profiles lint clean verify $(ARGS)

java-bench: install  ## What the Java client costs the server's thread.
	@$(MVN) --quiet verify -Dtest=TickBenchmark

java-format:
	$(MVN) --quiet com.spotify.fmt:fmt-maven-plugin:format

dev:  ## Deploy this checkout to a kind cluster, with Prometheus and Grafana. ARGS go to Helm.
	@scripts/dev up $(ARGS)

dev-down:
	@scripts/dev down

test: install
	$(BIN)/pytest -q --numprocesses 3 --dist worksteal $(ARGS)

process-test: install  ## The command line, restarts, the benchmark and the docs' examples, as real processes.
	$(BIN)/pytest -q --numprocesses 2 --dist loadfile tests/commands $(ARGS)

layout-test: install  ## The tutorial's feature in a copy of the source, and each contract broken once.
	$(BIN)/pytest -q --numprocesses 2 tests/layout $(ARGS)

upgrade-test: install  ## Each release's own services, command and proxy, beside today's services.
	$(BIN)/pytest -q tests/upgrade/live $(ARGS)

add-release: install  ## COMMIT=… freezes that release's data, and adds it to the upgrade tests.
	$(BIN)/python -m tests.upgrade.add_release $(COMMIT)

browser-test: install  ## The console in Chromium. SCREENSHOTS=DIR keeps a picture of each page.
	$(BIN)/pip install --quiet --disable-pip-version-check --require-hashes -r requirements/browser.txt
	command -v chromium >/dev/null || $(BIN)/playwright install chromium
	$(BIN)/pytest -q tests/browser $(ARGS)

deploy-test: install  ## The image, the chart, dashboards and alerts, with no container engine. Linux only.
	scripts/deploy-tools
	PATH="$(CURDIR)/.venv/deploy-tools/bin:$$PATH" $(BIN)/pytest -q tests/deploy $(ARGS)

bench: install  ## ARGS="--players 500 --seconds 20" makes it shorter.
	@$(BIN)/minecake bench $(ARGS)

drill: install  ## ARGS=--quick runs a subset.
	@$(BIN)/minecake drill $(ARGS)

fuzz: install  ## ARGS="frame --seconds 600" narrows it. Needs x86-64 Linux, Python 3.13 at most.
	$(BIN)/pip install --quiet --disable-pip-version-check --require-hashes -r requirements/fuzz.txt
	$(BIN)/python -m tests.fuzz $(ARGS)

install: .venv/installed

.venv/installed: pyproject.toml requirements/dev.txt
	@scripts/install
	@$(BIN)/python -m compileall -q shared services tools
	@$(BIN)/python -m minecake_tools.compile_loops
	@touch $@

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo --no-cache
	$(BIN)/python scripts/lint-features.py
	scripts/lint-migrations

format: install
	$(BIN)/python scripts/gather-texts.py
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

proto: install  ## After editing proto/.
	scripts/buf format --write proto
	scripts/generate-proto

proto-check: install
	scripts/buf lint proto
	scripts/buf format --diff --exit-code proto
	scripts/buf breaking proto --against proto/baseline.binpb
	scripts/generate-proto --check

proto-baseline:  ## At a release: what proto/ offers now must then keep working.
	scripts/buf build proto --exclude-source-info --output proto/baseline.binpb

lock:  ## After editing the dependencies in pyproject.toml. Needs uv.
	$(LOCK) pyproject.toml --group dev --output-file requirements/dev.txt
	$(LOCK) pyproject.toml --constraints requirements/dev.txt --excludes requirements/not-in-image.txt \
		--output-file requirements/run.txt
	$(LOCK) --group build --constraints requirements/dev.txt --output-file requirements/build.txt
	$(LOCK) --group browser --constraints requirements/dev.txt --output-file requirements/browser.txt
	$(LOCK) --group fuzz --output-file requirements/fuzz.txt
