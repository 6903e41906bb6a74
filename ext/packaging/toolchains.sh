# shellcheck shell=bash
# The pinned tools that a release is made and checked with. Each function fetches its tool into .tools
# the first time. Source it from the project's root.

source ext/packaging/setup.sh

tools=$PWD/.tools

# quietly COMMAND...: shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || fail "$output"$'\n'"This failed: $*"
}

# conda_tool NAME ARGUMENT...: packages from conda-forge, in $tools/NAME.
conda_tool() {
  local folder=$tools/$1
  [[ $(cat "$folder/.pins" 2>/dev/null) != "${*:2}" ]] || return 0
  has_command micromamba ||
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
  if [[ ! -f $tools/zig/LICENSE ]]; then # conda leaves a package's own notice in its cache
    cp "$(sed -n 's/.*"extracted_package_dir": "\(.*\)".*/\1/p' "$tools"/zig/conda-meta/zig-0.*.json)/info/licenses/zig-source/LICENSE" \
      "$tools/zig" || fail "zig's notice is no longer in micromamba's cache. Remove $tools/zig, and run this again."
  fi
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
  use_conda_tool node nodejs=22.22.3
  local pins=${tools%/*}/ext/packaging/npm
  if ! cmp -s "$pins/package-lock.json" "$tools/npm/.pins"; then
    echo "Fetching the tools of $pins/package.json" >&2
    mkdir -p "$tools/npm"
    cp "$pins"/package*.json "$tools/npm"
    npm ci --silent --ignore-scripts --prefix "$tools/npm" >&2 || fail "Could not fetch them with npm."
    cp "$pins/package-lock.json" "$tools/npm/.pins"
  fi
  PATH=$tools/npm/node_modules/.bin:$PATH
}

use_emscripten() {
  use_cmake
  conda_tool binaryen binaryen=121 # the one that comes with Emscripten is too old for its own linker
  use_conda_tool emscripten emscripten=4.0.9
  export EM_BINARYEN_ROOT=$tools/binaryen
}

sqlite_version=3.46.1
sqlite_tarball_sha256=d0cdd2ece271b29e7ce18095745d892517ee26d0f270065b3a25c2e9eb11639c

# Sets sqlite_source to a folder with SQLite as one C file, its two headers, and series.c.
# SQLITE_SOURCE_DIR names such a folder. Without it, the source comes from Debian 13.
use_sqlite_source() {
  sqlite_source=${SQLITE_SOURCE_DIR:-$tools/sqlite-$sqlite_version}
  [[ -n ${SQLITE_SOURCE_DIR:-} || -f $sqlite_source/sqlite3.c ]] || fetch_sqlite_source "$sqlite_source"
  local file
  for file in sqlite3.c sqlite3.h sqlite3ext.h series.c; do
    [[ -f $sqlite_source/$file ]] ||
      fail "$sqlite_source has no $file. It needs SQLite's amalgamation, and series.c from ext/misc of SQLite's source."
  done
  sqlite_source=$(cd "$sqlite_source" && pwd)
}

# fetch_sqlite_source FOLDER: Debian's source has its security patches. apt gets lists of its own here,
# so it needs no root and leaves the system's lists alone.
fetch_sqlite_source() {
  local program mirror work=$tools/sqlite-source
  local way_out="Or set SQLITE_SOURCE_DIR to a folder that holds SQLite's amalgamation and series.c."
  for program in apt-get dpkg-source cc make tclsh; do
    has_command "$program" || fail "$program is missing. On Debian, install dpkg-dev, gcc, make and tcl. $way_out"
  done
  # shellcheck disable=SC2016 # apt fills in the field
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m 1 '/debian/$') ||
    fail "apt knows no Debian mirror. $way_out"
  echo "Fetching the source of SQLite $sqlite_version" >&2
  rm -rf "$work"
  mkdir -p "$work/lists/partial" "$work/parts" "$1"
  (
    cd "$work" || exit
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >sources.list
    apt=(apt-get -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts="$work/parts"
      -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" -o APT::Sandbox::User="$(id -un)")
    quietly "${apt[@]}" update
    quietly "${apt[@]}" source sqlite3
    quietly sha256sum --check <<<"$sqlite_tarball_sha256  sqlite3_$sqlite_version.orig.tar.xz"
    cd "sqlite3-$sqlite_version" || exit
    quietly ./configure --disable-tcl
    quietly make sqlite3.c
    cp ext/misc/series.c sqlite3ext.h sqlite3.h sqlite3.c "$1"
  )
}
