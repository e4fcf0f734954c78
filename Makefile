# Go and make are all that run, test and build need. Each other target says what more it does.

PREFIX ?= /usr/local
FUZZTIME ?= 30s
SOAK_SHORT ?= 10000
SOAK_WHOLE ?= 50
SOAK_MAPS ?= 500
SOAK_CAMPAIGNS ?= 100
SOAK_EVENINGS ?= 10000
LINT_VERSION := v2.15.0
LINT := .tools/$(LINT_VERSION)/golangci-lint
DEADCODE_VERSION := v0.54.0
DEADCODE := .tools/$(DEADCODE_VERSION)/deadcode
# bench-page compares with this commit.
AGAINST ?= HEAD
OTHER = .tools/$(shell git rev-parse --short $(AGAINST))
# The names of long tests start so. `make soak` runs them, and `make test` does not.
LONG := TestLong_
TARGETS := linux/amd64 linux/arm64 windows/amd64 windows/arm64 darwin/amd64 darwin/arm64 js/wasm

export CGO_ENABLED := 0
export WILCO_COMMIT ?= $(shell git describe --always --dirty --abbrev=12 2>/dev/null)
# One set of flags for every step, so that they share what has been compiled. No step uses a debugger's tables.
export GOFLAGS := $(shell go env GOFLAGS) -trimpath -gcflags=all=-dwarf=false
BUILD := go build -ldflags "-s -w -X wilco/game.commit=$(WILCO_COMMIT)"

.PHONY: run build test test-tiled lint cross race e2e bench-page bench-analysis bench-crowd determinism determinism-windows soak fuzz web assets dist deb install clean

run: build
	bin/wilco play

# bin/wilco, with the browser client inside.
build:
	go generate ./assets/web
	$(BUILD) -o bin/wilco .

# Some tests wait on real clocks, so more packages run at once than there are processors. `make cross` does the vetting.
test:
	go test -vet=off -skip '^$(LONG)' -p $$((2 * $$(getconf _NPROCESSORS_ONLN))) ./...

# The shipped maps through the real editor. Needs Tiled.
test-tiled:
	go test -vet=off -tags tiled ./levels

lint: $(LINT) $(DEADCODE)
	@unformatted=$$(gofmt -l *.go */); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go mod tidy -diff
	$(LINT) run --build-tags e2e,tiled ./...
	GOOS=js GOARCH=wasm $(LINT) run ./...
	@set -e; dead=$$($(DEADCODE) -test -tags e2e,tiled ./...); ! echo "$$dead" | grep -v 'func: Example' | grep .

$(DEADCODE):
	GOBIN="$(CURDIR)/$(@D)" go install golang.org/x/tools/cmd/deadcode@$(DEADCODE_VERSION)

$(LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

# Vets and compiles for every target. Unoptimised code takes two fifths less time to compile,
# but this machine's and the browser's are in the cache already, from test and build.
cross:
	@set -e; for target in $(TARGETS); do \
		echo "vet and build $$target"; \
		case $$target in $$(go env GOHOSTOS)/$$(go env GOHOSTARCH) | js/wasm) quick= ;; *) quick="-N -l" ;; esac; \
		GOOS=$${target%/*} GOARCH=$${target#*/} go vet -gcflags="all=$$quick -dwarf=false" ./...; \
		GOOS=$${target%/*} GOARCH=$${target#*/} go build -gcflags="all=$$quick -dwarf=false" -ldflags="-s -w" -o /dev/null .; \
	done
	go vet -tags headless . ./game

# The tests that use goroutines and real sockets, under the race detector. Needs a C compiler.
race:
	CGO_ENABLED=1 go test -vet=off -race ./netcode/udp ./game/internal/online/socket ./game/internal/online/server ./game/internal/online/driver ./game/internal/play/match

# Real windows, browsers and networks. Needs Linux, root, and the packages that .ci/run installs.
e2e: build web
	go run ./tools/dist -deb linux/$$(go env GOARCH)
	WILCO_DIST="$(CURDIR)/dist" WILCO_BIN="$(CURDIR)/bin/wilco" WILCO_WEB="$(CURDIR)/web" go test -vet=off -tags e2e -count=1 -timeout 35m -v ./e2e

# What a frame and a start cost a page, beside any commit: make bench-page AGAINST=COMMIT. Needs what e2e needs.
bench-page: build
	test -x $(OTHER)/bin/wilco || { mkdir -p $(OTHER) && git archive $(AGAINST) | tar -x -C $(OTHER) && $(MAKE) -C $(OTHER) build WILCO_COMMIT=$(AGAINST); }
	WILCO_BIN="$(CURDIR)/bin/wilco" WILCO_OTHER="$(CURDIR)/$(OTHER)/bin/wilco" go test -tags e2e -count=1 -timeout 20m -v -run FrameCost ./e2e

# How long a page takes to analyse a match: make bench-analysis REPLAY=FILE. Needs what e2e needs.
bench-analysis: web
	WILCO_WEB="$(CURDIR)/web" WILCO_REPLAY="$(abspath $(REPLAY))" go test -tags e2e -count=1 -v -run AnalysisCost ./e2e

# What a room of sixty costs its host, its projector and a phone. Needs what e2e needs, and an idle machine.
bench-crowd: build
	WILCO_BIN="$(CURDIR)/bin/wilco" WILCO_CROWD=1 go test -tags e2e -count=1 -timeout 20m -v -run Crowd ./e2e

# The same checksums on five processors. Needs qemu-user and Node.
determinism:
	tools/determinism

# The same on Windows. Needs Wine and binutils.
determinism-windows:
	tools/determinism windows

soak:
	go test -vet=off -run '^$(LONG)' $$(grep -rl --include='*_test.go' '^func $(LONG)' */ | sed 's|\(.*\)/.*|./\1|' | sort -u)
	go test ./game/internal/play/maps -run Generated -seeds $(SOAK_MAPS)
	go run -tags headless . campaigns --count $(SOAK_CAMPAIGNS)
	go run -tags headless . soak --matches $(SOAK_SHORT)
	go run -tags headless . soak --matches $(SOAK_WHOLE) --frames 0
	go run -tags headless . soak --evenings $(SOAK_EVENINGS)

# Each fuzz target in turn, for FUZZTIME.
fuzz:
	@set -e; grep -rE --include='*_test.go' -o '^func Fuzz\w+' . | sed 's|/[^/]*:func | |' | while read -r package target; do \
		echo "$$package $$target"; go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 2s $$package; \
	done

# A static site in web/.
web:
	go run ./assets/web/internal/mkbundle -site web

# Every picture and sound, from source. Needs flite.
assets:
	go generate $$(go list ./assets/... ./levels | grep -v /assets/web)

# Archives for every system, in dist/.
dist:
	go run ./tools/dist

# Debian's packages, for amd64 and arm64, in dist/. Needs dpkg-deb.
deb:
	go run ./tools/dist -deb

install: build
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 bin/wilco "$(DESTDIR)$(PREFIX)/bin/wilco"

clean:
	rm -rf bin dist web .tools $(addprefix assets/web/bundle/,*.gz *.js *.png)
