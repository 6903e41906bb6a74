# shellcheck shell=bash
# The stages of .ci/run for what stands around the extension: the checker and the page.
: "${project:?}" "${tools:?}"

# test_checker PYTHON: the whole runs, in every language. The tests stage has run the quick tests.
test_checker() {
  need default-jdk-headless clang bubblewrap
  use_node
  use_go
  expect '' env -C tests/checker "$1" -m support.skipped
  tests/checker/run.sh "$1" runs
}

use_checkers_python() {
  use_conda_tool python-checker python=3.12 pip scikit-build-core apsw
}

stage_checker() {
  use_checkers_python
  build_strictly
  ln -sf "$project/build/frogjump.so" ext/python/frogjump
  PYTHONPATH=$project/ext/python test_checker "$tools/python-checker/bin/python"
}

# With the long tests, on the checker as the manual installs it.
stage_long_checks() {
  use_checkers_python
  enter long_checks
  git clone --quiet "$FROGJUMP_URL" .
  # The manual's line. pip reads the variable backwards: it builds with the tools above.
  PIP_NO_BUILD_ISOLATION=0 bash -ec "$(snippet 'The checker' sh | sed 's/-m venv/& --system-site-packages/')" >/dev/null
  .venv/bin/frogjump check --help >/dev/null
  FROGJUMP_LONG_TESTS=1 test_checker "$PWD/.venv/bin/python"
}

# test_page ENGINES FILE...
test_page() {
  need chromium poppler-utils sqlite3 dpkg-dev tcl
  build_strictly # for the recipes, whose databases the page must open
  ext/packaging/release.sh page >/dev/null
  use_node
  ENGINES=$1 NODE_PATH=$tools/npm/node_modules node --test --test-concurrency=2 --test-reporter=spec "${@:2}"
}

stage_page() {
  test_page Chromium tests/page/*.test.js
}

stage_browsers() {
  need firefox-esr webkit2gtk-driver xvfb xauth
  use_conda_tool geckodriver geckodriver=0.37.1
  test_page 'Firefox WebKit' tests/page/engines.test.js
}
