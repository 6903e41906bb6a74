# shellcheck shell=bash
# The stages of .ci/run for what stands around the extension: the checker and the page.
: "${project:?}" "${tools:?}"

# As the manual installs it, with every language.
install_checker() {
  need default-jdk-headless clang bubblewrap
  use_node
  use_go
  conda_tool python-checker python=3.12 pip scikit-build-core apsw
  enter "$1"
  git clone --quiet "$FROGJUMP_URL" .
  # The manual's line. pip reads the variable backwards: it builds with the tools above.
  PATH=$tools/python-checker/bin:$PATH PIP_NO_BUILD_ISOLATION=0 bash -ec \
    "$(snippet 'The checker' sh | sed 's/-m venv/& --system-site-packages/')" >/dev/null
  .venv/bin/frogjump check --help >/dev/null
  expect '' env -C tests/checker "$PWD/.venv/bin/python" -m support.skipped
}

stage_checker() {
  install_checker checker
  tests/checker/run.sh .venv/bin/python runs
}

stage_long_checks() {
  install_checker long_checks
  FROGJUMP_LONG_TESTS=1 tests/checker/run.sh .venv/bin/python runs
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
