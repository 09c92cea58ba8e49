PORT ?= 8080
# Picks tests by name. Only the command line may set it, since WSL has a variable NAME of its own.
NAME :=

# Runs a command with the tools that scripts/setup.sh installed first on PATH.
WITH := scripts/with-tools.sh
WASM := --target wasm32-unknown-unknown --no-default-features --features page
NATIVE := --no-default-features --features cli,site-tool
CLI := --no-default-features --features cli
LITE := --no-default-features --features cli-lite --bin gamebox
TEST_WASM := env CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER=wasm-bindgen-test-runner \
	cargo test --locked --profile edit $(WASM) --test browser $(NAME)
# Plays the unoptimised site. Name the files after it.
PLAY_QUICK_BUILD = $(WITH) env GAMEBOX_QUICK=1 GAMEBOX_DIST=target/site \
	GAMEBOX_BIN="$$(. scripts/env.sh; target_folder)/debug/gamebox" node --test --test-concurrency=3 --test-reporter=spec
NEEDS := need-rust need-bundler need-optimiser need-test-runner need-browser need-firefox need-node \
	need-webkit need-shellcheck need-python need-postgres need-nginx need-deploy-tools

.DEFAULT_GOAL := help
# Cargo already uses every core, and the set-up steps share one folder.
.NOTPARALLEL:
.PHONY: package tools help run class dev starter check quick-build dist test test-all lint test-native test-browser test-pages \
	test-file test-e2e test-release test-course test-pilots test-firefox test-engines test-package test-hexo test-deploy \
	test-postgres test-nginx bench screenshot $(NEEDS)

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' Makefile

# A checkout has a database of its own, so that work on it never migrates an installed GameBox's.
run: export GAMEBOX_DATABASE ?= sqlite:gamebox.db
run: quick-build ## Build the game and serve it on 127.0.0.1:8080 (PORT= changes it)
	@$(WITH) cargo run --quiet --locked $(LITE) -- serve --port $(PORT) --site target/site

class: export GAMEBOX_DATABASE ?= sqlite:gamebox.db
class: dist ## Serve the optimised site to the local network: see docs/classroom.md
	@$(WITH) cargo run --quiet --locked --release $(CLI) -- serve --host 0.0.0.0 --port $(PORT) --site dist --log warn

dev: quick-build ## As make run, rebuilt and reloaded each time that you save a file
	@scripts/dev.sh $(PORT)

starter: need-bundler ## Serve starter/, the Snake in one file, and reload it at each save
	$(WITH) sh -c 'cd starter && RUSTFLAGS= CARGO_TARGET_DIR=$$PWD/../target/starter trunk serve --port $(PORT)'

check: need-bundler need-browser need-node ## Say what an attempt at the course lacks: STEP=3 FOLDER=../snake
	@$(WITH) node scripts/check.js "$(or $(FOLDER),starter)" "$(STEP)"

quick-build:
	@scripts/quick-build.sh

# The program is built meanwhile, on the core that the site's link leaves idle.
dist: tools ## Build dist/, a static site for any sub-path, and target/release/gamebox
	$(WITH) cargo build --quiet --locked --release $(CLI) & \
		$(MAKE) --no-print-directory dist/sw.js && wait $$!

# Only a finished release build has sw.js, so it stands for the whole site.
dist/sw.js: $(shell find learn public src style) build.rs index.html Cargo.toml Cargo.lock Trunk.toml \
		scripts/build-site.sh | tools
	scripts/build-site.sh dist

test: lint test-native test-browser test-pages ## Run the quick checks: the next four, with no release build

lint: need-rust need-node need-shellcheck need-python ## Check formatting, lints and types
	$(WITH) cargo fmt --check
	$(WITH) rustfmt --check --edition 2024 $$(find learn/course -name '*.rs')
	$(WITH) cargo clippy --locked --all-targets --features release-tool -- -D warnings
	$(WITH) cargo clippy --locked --lib --no-default-features -- -D warnings
	$(WITH) cargo clippy --locked $(LITE) -- -D warnings
	$(WITH) cargo clippy --locked --profile edit $(WASM) --lib --bins --test browser -- -D warnings
	$(WITH) npm run --silent lint
	$(WITH) shellcheck -x .ci/run scripts/*.sh
	$(WITH) ruff check --no-cache examples/bots
	$(WITH) mypy --strict --cache-dir=target/mypy examples/bots

test-native: need-rust ## Test the rules, the program, the server and the lessons natively
	$(WITH) cargo test --locked $(NATIVE)

test-browser: need-test-runner need-browser need-node ## Test the rules and components in Chromium
	$(WITH) node scripts/webdriver.js chromium $(TEST_WASM)

test-pages: export GAMEBOX_ONLY_MARKED = 1
test-pages: quick-build need-browser need-node ## Play every page of the unoptimised site, by the scenarios marked as quick
	$(PLAY_QUICK_BUILD) $$(grep -l 'scenario\.quick(' tests/e2e/*.test.js)

test-file: quick-build need-browser need-node ## Play the unoptimised site by one file: FILE=tests/e2e/play.test.js
	@test -n "$(FILE)" || { echo "Name a file, as in: make test-file FILE=tests/e2e/play.test.js" >&2; exit 2; }
	$(PLAY_QUICK_BUILD) $(if $(NAME),--test-name-pattern="$(NAME)") $(FILE)

# The embed is checked in full against both builds.
test-all: test test-e2e test-release test-pilots test-postgres test-firefox test-engines test-nginx \
		test-package test-deploy test-course
test-all: ## Run the quick checks, and every slow one below
	$(PLAY_QUICK_BUILD) tests/e2e/embed.test.js

test-e2e: dist need-browser need-node need-python ## Play the release build in Chromium, by every scenario
	$(WITH) npm test

test-release: need-rust ## Lint and test the code that only a release build has
	$(WITH) cargo clippy --locked --profile edit $(WASM),split-page -- -D warnings
	$(WITH) cargo clippy --locked --profile edit $(WASM),split-widget -- -D warnings
	$(WITH) cargo test --locked --no-default-features --features release-tool --test release

test-course: need-bundler need-test-runner need-browser need-node ## Build and play each step of the course, and each exercise's solution
	$(WITH) node --test --test-concurrency=1 --test-reporter=spec tests/course/*.test.js

test-pilots: need-rust ## Hold the pilots and rivals to their figures, over more games than an unoptimised test can play
	$(WITH) cargo test --locked --release --no-default-features --test rules -- --ignored

test-firefox: need-test-runner need-firefox need-node ## Test the rules and components in Firefox
	$(WITH) node scripts/webdriver.js firefox $(TEST_WASM)

test-engines: dist need-firefox need-webkit need-node ## Play the release build in Firefox and in WebKit
	$(WITH) xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24' node --test --test-reporter=spec tests/engines/play.test.js

test-package: package need-browser need-node ## Use each archive outside the checkout, with Hexo and Vite too
	$(WITH) node --test --test-concurrency=1 --test-reporter=spec tests/package/*.test.js

test-hexo: package need-browser need-node ## Only the part of that which plays in a real Hexo site
	$(WITH) node --test --test-reporter=spec tests/package/hexo.test.js

test-deploy: package need-browser need-node need-shellcheck need-deploy-tools ## Check the workflows and deploy/, and run its server behind Caddy
	$(WITH) actionlint
	$(WITH) npx dockerfile-utils lint packaging/deploy/Containerfile
	$(WITH) node --test --test-reporter=spec tests/deploy/deploy.test.js

test-postgres: need-rust need-postgres ## Test two instances of the server on a throwaway PostgreSQL
	scripts/with-postgres.sh cargo test --locked $(NATIVE) --test server

test-nginx: dist need-browser need-node need-nginx ## Test duels' rooms on two instances, behind the documented nginx set-up
	$(WITH) node --test --test-reporter=spec tests/nginx/rooms.test.js

bench: dist need-browser need-node ## Measure the page, replays, pilots and the server, and print tables
	$(WITH) node scripts/bench/main.js
	$(WITH) cargo bench --locked $(CLI) --bench replays -- --quiet
	$(WITH) cargo bench --locked $(CLI) --bench bots
	$(WITH) cargo bench --locked $(CLI) --bench server
	$(WITH) sh -c 'ulimit -n 4096 && cargo bench --locked $(CLI) --bench rooms --bench races'

package: dist/sw.js ## Write archives of the site, the embed and the program into target/archives
	scripts/package.sh

tools: need-bundler need-optimiser ## Only install what building the page needs

screenshot: dist need-browser need-node ## Make the README's pictures again, and the link preview and the PNG icons
	$(WITH) node scripts/screenshot.js
	$(WITH) node scripts/tour.js
	$(WITH) node scripts/icons.js

need-bundler need-test-runner: need-rust
need-optimiser: need-bundler
$(NEEDS):
	@scripts/setup.sh $(@:need-%=%)
