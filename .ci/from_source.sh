# shellcheck shell=bash
# The stages of .ci/run that compile frogjump, install it and use it from outside the checkout. They run
# the snippets of docs/install.md as written.
: "${project:?}"

# solves LIBRARY: prints 1 if the shell can load it and solve with it.
solves() {
  (cd / && env -u LD_LIBRARY_PATH sqlite3 -bail :memory: ".load $1" "SELECT can_cross('[0,1]')")
}

stage_installing() {
  need sqlite3 dpkg-dev file
  enter installing
  git clone --quiet "$FROGJUMP_URL" .
  fails_with 'cannot open shared object' solves frogjump

  trap 'run_snippet "The extension" 2' EXIT
  run_snippet 'The extension' >/dev/null
  expect 1 solves frogjump
  trap - EXIT
  run_snippet 'The extension' 2
  fails_with 'cannot open shared object' solves frogjump

  mkdir home
  expect 1 env HOME="$PWD/home" bash -ec \
    "$(snippet 'The extension' sh 3); cd /; sqlite3 -bail :memory: '.load frogjump' \"SELECT can_cross('[0,1]')\""

  trap 'run_snippet "Packages" 2' EXIT
  run_snippet 'Packages' >/dev/null
  expect 1 solves frogjump
  trap - EXIT
  run_snippet 'Packages' 2 >/dev/null
  fails_with 'cannot open shared object' solves frogjump

  tar --extract --file build/frogjump-*.tar.gz
  cp frogjump-*/lib/frogjump.so renamed.so
  expect 1 solves "$PWD/renamed"
  expect 'sqlite3_extension_init sqlite3_frogjump_init' exports_of renamed.so
}

stage_static_library() {
  enter static_library
  snippet 'C and C++' cmake >CMakeLists.txt
  snippet 'C and C++' c >main.c
  cmake -S . -B build --log-level=WARNING -DFROGJUMP_URL="$FROGJUMP_URL" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
  cmake --build build --parallel "$(nproc)" >/dev/null
  expect '[0,1,3,5,8,12,17]' build/app

  # It inherits no build type, flags, tests or install rules.
  expect 'CMAKE_BUILD_TYPE:STRING=' grep '^CMAKE_BUILD_TYPE:' build/CMakeCache.txt
  lacks '-Wall|main\.c.*-(std|D|fPIC)|-(std|D|fPIC).*main\.c' grep '"command"' build/compile_commands.json
  cmake --install build --prefix "$PWD/prefix" >/dev/null
  lacks '/(CTestTestfile\.cmake|frogjump\.so|prefix)$' find .
}

stage_pip_from_git() {
  rm -rf "${tools:?}/python-hosts" # as pip installs into it
  use_conda_tool python-hosts python=3.12 pip scikit-build-core apsw datasette sqlite-utils \
    aiosqlite django sqlalchemy pyinstaller
  enter pip_from_git
  # pip reads this one backwards: it builds with the tools above, and downloads nothing.
  PIP_NO_BUILD_ISOLATION=0 run_snippet 'With pip or npm' >/dev/null
  python "$project/tests/python_package/test_package.py"
  python "$project/tests/python_package/test_hosts.py"
  local host
  for host in aiosqlite Django SQLAlchemy; do
    snippet "$host" python >app.py
    expect 1 python app.py
  done
  expect '[{"crossable": 1}]' run_snippet 'sqlite-utils and Datasette'
  expect '[{"crossable": 1}]' run_snippet 'sqlite-utils and Datasette' 2
}

stage_npm_from_git() {
  use_node
  enter npm_from_git
  echo '{}' >package.json
  quietly run_snippet 'With pip or npm' 2
  snippet 'Node' js >app.mjs
  expect '[0,1,3,5,8,12,17]' node --no-warnings app.mjs
}
