# shellcheck shell=bash
# The pinned tools that a release is made and checked with. Each function fetches its tool into .tools
# the first time. Source it from the project's root.

tools=$PWD/.tools

fail() {
  echo "$*" >&2
  exit 1
}

# quietly COMMAND...: shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || fail "$output"$'\n'"This failed: $*"
}

# conda_tool NAME ARGUMENT...: packages from conda-forge, in $tools/NAME.
conda_tool() {
  local folder=$tools/$1
  [[ $(cat "$folder/.pins" 2>/dev/null) != "${*:2}" ]] || return 0
  command -v micromamba >/dev/null ||
    fail "micromamba is missing. Install it and run this again: it fetches ${*:2} from conda-forge."
  echo "Fetching ${*:2}" >&2
  rm -rf "$folder"
  micromamba create --yes --quiet --override-channels --channel conda-forge --prefix "$folder" "${@:2}" >&2 ||
    fail "Could not fetch ${*:2} from conda-forge."
  echo "${*:2}" >"$folder/.pins"
}

# use_conda_tool NAME ARGUMENT...: the same, and on the PATH.
use_conda_tool() {
  conda_tool "$@"
  PATH=$tools/$1/bin:$PATH
}

use_cmake() {
  use_conda_tool cmake cmake=3.31 ninja=1.13
}

use_zig() {
  use_cmake
  use_conda_tool zig zig=0.15.2
  export ZIG_GLOBAL_CACHE_DIR=$tools/zig-cache ZIG_LOCAL_CACHE_DIR=$tools/zig-cache
}

# In $tools/headers/include. They are old, so that nothing newer than the oldest hosts can be called.
fetch_sqlite_headers() {
  conda_tool headers --no-deps sqlite=3.32.3
}

use_python() {
  use_conda_tool python python=3.12 python-build=1 scikit-build-core=0.11 wheel=0.45
}

# Node, and in $tools/npm the packages that build and check JavaScript.
use_node() {
  use_conda_tool node nodejs=22
  local pins=(npm@11.19.1 typescript@5.9.3 @types/node@22.19.1 esbuild@0.28.2 @biomejs/biome@2.3.8 playwright-core@1.64.1)
  if [[ $(cat "$tools/npm/.pins" 2>/dev/null) != "${pins[*]}" ]]; then
    echo "Fetching ${pins[*]}" >&2
    npm install --silent --ignore-scripts --prefix "$tools/npm" "${pins[@]}" >&2 ||
      fail "Could not fetch ${pins[*]} with npm."
    echo "${pins[*]}" >"$tools/npm/.pins"
  fi
  PATH=$tools/npm/node_modules/.bin:$PATH
}

use_emscripten() {
  use_cmake
  conda_tool binaryen binaryen=121 # the one that comes with Emscripten is too old for its own linker
  use_conda_tool emscripten emscripten=4.0.9
  export EM_BINARYEN_ROOT=$tools/binaryen
}

# Debian's source of SQLite, with its security patches, as one C file in $tools/sqlite. It has lists of
# its own, so it needs no root and leaves the system's alone.
fetch_sqlite_source() {
  [[ ! -f $tools/sqlite/sqlite3.c ]] || return 0
  local program folder=$tools/sqlite-source
  for program in apt-get dpkg-source cc make tclsh; do
    command -v "$program" >/dev/null ||
      fail "$program is missing. SQLite's source comes from Debian or Ubuntu, with the packages dpkg-dev, gcc, make and tcl."
  done
  echo "Fetching SQLite's source" >&2
  rm -rf "$folder"
  mkdir -p "$folder/lists/partial" "$folder/parts" "$tools/sqlite"
  (
    cd "$folder" || exit
    shopt -s nullglob
    cat /dev/null /etc/apt/sources.lis[t] /etc/apt/sources.list.d/{debian,ubuntu}*.list | sed -n 's/^deb /deb-src /p' >sources.list
    for list in /etc/apt/sources.list.d/{debian,ubuntu}*.sources; do
      sed 's/^Types:.*/Types: deb-src/' "$list" >"parts/${list##*/}"
    done
    apt=(apt-get -o Dir::Etc::SourceList="$folder/sources.list" -o Dir::Etc::SourceParts="$folder/parts"
      -o Dir::State::Lists="$folder/lists" -o Dir::Cache="$folder/cache" -o APT::Sandbox::User="$(id -un)")
    quietly "${apt[@]}" update
    quietly "${apt[@]}" source sqlite3
    cd sqlite3-*/ || exit
    quietly ./configure --disable-tcl
    quietly make sqlite3.c
    cp sqlite3ext.h sqlite3.h sqlite3.c "$tools/sqlite"
  )
}
