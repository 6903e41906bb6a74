# shellcheck shell=bash
# The stages of .ci/run that install frogjump and use it from outside the checkout. They run the
# snippets of docs/install.md as written.
: "${scratch:?}"

project=$PWD
export FROGJUMP_URL=file://$scratch/origin

# Puts the working tree, uncommitted changes included, behind FROGJUMP_URL.
make_origin() {
  need git
  [[ ! -d $scratch/origin ]] || return 0
  git init --quiet --initial-branch=main "$scratch/origin"
  (cd "$project" && sources | xargs -0 cp -a --parents --target-directory="$scratch/origin")
  git -C "$scratch/origin" add --all
  git -C "$scratch/origin" -c user.name=CI -c user.email=ci@localhost commit --quiet --message=Snapshot
}

# enter NAME: moves to a new, empty folder.
enter() {
  make_origin
  mkdir "$scratch/$1"
  cd "$scratch/$1" || return
}

# snippet HEADING LANGUAGE [NTH]: prints a block of code from under that heading.
snippet() {
  awk -v heading="## $1" -v fence='```'"$2" -v nth="${3:-1}" '
    inside && $0 == "```" { exit }
    inside { print }
    !inside && /^## / { under = $0 == heading }
    under && $0 == fence && --nth == 0 { inside = 1 }
    END { if (!inside) { print "no snippet under " heading > "/dev/stderr"; exit 1 } }
  ' "$project/docs/install.md"
}

# run_snippet HEADING [NTH]
run_snippet() {
  local commands
  commands=$(snippet "$1" sh "${2:-1}")
  [[ $EUID -ne 0 ]] || commands=${commands//sudo /}
  bash -euo pipefail -c "$commands"
}

# expect TEXT COMMAND...: the command must succeed, and its last line must be the text.
expect() {
  local output
  output=$("${@:2}")
  [[ ${output##*$'\n'} == "$1" ]] && return
  printf '%s\nexpected: %s\nactual: %s\n' "${*:2}" "$1" "$output" >&2
  return 1
}

# solves LIBRARY: prints whether the shell can load it and solve with it.
solves() {
  (cd / && env -u LD_LIBRARY_PATH sqlite3 :memory: ".load $1" "SELECT can_cross('[0,1]')") 2>/dev/null ||
    echo 0
}

exports_of() {
  nm --dynamic --defined-only --format=just-symbols "$1" | paste -s -d ' '
}

stage_installing() {
  need sqlite3 dpkg-dev file
  enter installing
  git clone --quiet "$FROGJUMP_URL" .
  expect 0 solves frogjump

  trap 'run_snippet "The sqlite3 shell" 2' EXIT
  run_snippet 'The sqlite3 shell' >/dev/null
  expect 1 solves frogjump
  trap - EXIT
  run_snippet 'The sqlite3 shell' 2
  expect 0 solves frogjump

  trap 'run_snippet "Packages" 2' EXIT
  run_snippet 'Packages' >/dev/null
  expect 1 solves frogjump
  trap - EXIT
  run_snippet 'Packages' 2 >/dev/null
  expect 0 solves frogjump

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
  expect '' awk '/"command".*(-Wall|main\.c.*-(std|D|fPIC)|-(std|D|fPIC).*main\.c)/' build/compile_commands.json
  cmake --install build --prefix "$PWD/prefix" >/dev/null
  expect '' find . -name CTestTestfile.cmake -o -name frogjump.so -o -name prefix
}

stage_python_hosts() {
  conda_env python python=3.12 pip python-build scikit-build-core datasette sqlite-utils
  enter python_hosts
  PATH=$scratch/python/bin:$PATH
  # pip reads this one backwards: it builds with the tools above, and downloads nothing.
  export PIP_NO_BUILD_ISOLATION=0 PIP_NO_INDEX=1 PIP_ROOT_USER_ACTION=ignore

  run_snippet 'Python' >/dev/null
  python "$project/tests/python/test_package.py"
  snippet 'Python' python >app.py
  expect '[0,1,3,5,8,12,17]' python app.py
  expect '[{"crossable": 1}]' run_snippet 'sqlite-utils'
  expect '[{"crossable": 1}]' run_snippet 'Datasette'

  # The wheel, in another Python than the one that built it.
  git clone --quiet "$FROGJUMP_URL" clone
  (cd clone && run_snippet 'Python' 2 >/dev/null)
  need python3
  python -m pip --python /usr/bin/python3 install --quiet --target wheel clone/dist/frogjump-*.whl
  PYTHONPATH=wheel /usr/bin/python3 "$project/tests/python/test_package.py"
}

stage_node_host() {
  need python3
  conda_env node nodejs=22
  build "$scratch/node_build" -DBUILD_TESTING=OFF >/dev/null
  enter node_host
  PATH=$scratch/node/bin:$PATH
  npm_config_nodedir=$scratch/node npm_config_build_from_source=true JOBS=max run_snippet 'Node'
  snippet 'Node' js >app.js
  LD_LIBRARY_PATH=$scratch/node_build expect '[0,1,3,5,8,12,17]' node app.js
}
