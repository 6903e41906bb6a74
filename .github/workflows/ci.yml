name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --privileged --shm-size 1g # for the sandbox, the sanitizers and the browsers
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: .ci/run all

  macos:
    runs-on: macos-15
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - name: Use Homebrew's SQLite, as Apple's cannot load extensions
        run: |
          brew install sqlite googletest
          {
            echo "SQLITE3=$(brew --prefix sqlite)/bin/sqlite3"
            echo "CMAKE_PREFIX_PATH=$(brew --prefix sqlite)"
            echo "CPLUS_INCLUDE_PATH=$(brew --prefix)/include"
          } >>"$GITHUB_ENV"
      - run: sql/demo.sh
      - run: tests/run.sh
