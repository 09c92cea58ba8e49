name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    name: ${{ matrix.name }}
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      # Targets that share a build share a job.
      matrix:
        include:
          - name: quick
            targets: test test-postgres
          - name: release
            targets: test-e2e test-release test-pilots
          - name: course
            targets: test-course
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.96.0 --profile default && rustup default 1.96.0
      - name: Cache the compiled dependencies
        uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.name }}
      - name: Cache the tools and npm's downloads
        uses: actions/cache@v5
        with:
          path: |
            ~/.cache/gamebox
            ~/.cache/trunk
            ~/.npm
          key: tools-${{ matrix.name }}-${{ hashFiles('Cargo.lock', 'package-lock.json', 'scripts/*.sh') }}
          restore-keys: tools-${{ matrix.name }}-
      - run: make ${{ matrix.targets }}
