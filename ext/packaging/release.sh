#!/usr/bin/env bash
# Makes a release in dist/: every part, or just those named. It publishes nothing.
#
#   ext/packaging/release.sh [PART...]
#
# It needs micromamba, and fetches its other tools into .tools.
set -euo pipefail
cd "$(dirname "$0")/../.."
source ext/packaging/toolchains.sh
source ext/packaging/notices.sh

# The platform, its library, its wheel's tag, and its folder in the npm package.
platforms='
linux-x86_64       frogjump.so     manylinux_2_17_x86_64.manylinux2014_x86_64    linux-x64
linux-aarch64      frogjump.so     manylinux_2_17_aarch64.manylinux2014_aarch64  linux-arm64
linux-musl-x86_64  frogjump.so     musllinux_1_2_x86_64                          linux-musl-x64
windows-x86_64     frogjump.dll    win_amd64                                     win32-x64
macos-aarch64      frogjump.dylib  macosx_11_0_arm64                             darwin-arm64
macos-x86_64       frogjump.dylib  macosx_11_0_x86_64                            darwin-x64'

version=$(sed -n 's/^ *VERSION \([0-9.]*\)$/\1/p' CMakeLists.txt)
work=$PWD/build-release
dist=$PWD/dist

archive_of() {
  if [[ $1 == windows-* ]]; then echo "$dist/frogjump-$version-$1.zip"; else echo "$dist/frogjump-$version-$1.tar.gz"; fi
}

empty_folder() {
  rm -rf "$1"
  mkdir -p "$1"
}

make_archive() {
  local platform=$1 name=frogjump-$version-$1 system=${1%%-*}
  use_zig
  fetch_sqlite_headers
  quietly cmake -S . -B "$work/$platform" -G Ninja --toolchain "$PWD/ext/packaging/zig.cmake" \
    -DFROGJUMP_PLATFORM="$platform" -DBUILD_TESTING=OFF -DSQLite3_INCLUDE_DIR="$tools/headers/include"
  quietly cmake --build "$work/$platform"

  empty_folder "$work/$name"
  mkdir "$work/$name/sql"
  cp "$work/$platform/$(awk -v name="$platform" '$1 == name { print $2 }' <<<"$platforms")" "$work/$name"
  library_notices "$platform" >"$work/$name/NOTICES.txt"
  cp -R sql/*.sql sql/*.csv sql/views "$work/$name/sql"
  # A line that starts with a system's name in brackets is for that system alone.
  sed -e "s/@VERSION@/$version/; s/^\[$system\] \{0,1\}//" -e '/^\[[a-z]*\]/d' ext/packaging/archive.txt \
    >"$work/$name/README.txt"
  if [[ $system == windows ]]; then
    (cd "$work" && cmake -E tar cf "$(archive_of "$platform")" --format=zip "$name")
  else
    (cd "$work" && cmake -E tar czf "$(archive_of "$platform")" "$name")
  fi
}

# each_library FUNCTION: calls it with the library of each archive in dist/, its tag and its folder.
# NOTICES.txt lies beside the library, and goes wherever the library goes.
each_library() {
  local platform library tag folder count=0
  use_cmake
  while read -r -u 3 platform library tag folder; do
    [[ -f $(archive_of "$platform") ]] || continue
    empty_folder "$work/unpacked"
    (cd "$work/unpacked" && cmake -E tar xf "$(archive_of "$platform")")
    "$1" "$work/unpacked/frogjump-$version-$platform/$library" "$tag" "$folder"
    count=$((count + 1))
  done 3<<<"$platforms"
  [[ $count -gt 0 ]] || fail "dist/ has no library to package yet. Name a platform too, as in: $0 linux-x86_64 $part"
}

add_wheel() {
  empty_folder "$work/wheel"
  mkdir "$work/wheel/ext"
  cp CMakeLists.txt README.md pyproject.toml "$work/wheel"
  cp -R ext/python "$work/wheel/ext"
  rm -f "$work/wheel/ext/python/frogjump/frogjump.so" # the link that tests/run.sh leaves
  cp "$1" "${1%/*}/NOTICES.txt" "$work/wheel/ext/python/frogjump"
  quietly python -m build --wheel --no-isolation -C wheel.cmake=false -C wheel.platlib=true "$work/wheel"
  quietly python -m wheel tags --remove --platform-tag "$2" "$work/wheel/dist/"*.whl
  mv "$work/wheel/dist/"*.whl "$dist"
}

make_wheels() {
  use_python
  each_library add_wheel
}

add_prebuild() {
  mkdir -p "$work/npm/prebuilds/$3"
  cp "$1" "${1%/*}/NOTICES.txt" "$work/npm/prebuilds/$3"
}

make_npm() {
  use_node
  empty_folder "$work/npm"
  each_library add_prebuild
  cp ext/node/*.* "$work/npm"
  cd "$work/npm"
  npm pkg delete scripts # which compile
  quietly npm pack --pack-destination "$dist"
}

make_page() {
  use_emscripten
  use_sqlite_source
  quietly emcmake cmake -S . -B "$work/wasm" -G Ninja -DBUILD_TESTING=OFF -DSQLite3_INCLUDE_DIR="$sqlite_source" \
    -DCMAKE_CXX_FLAGS=-fwasm-exceptions
  quietly cmake --build "$work/wasm" --target frogjump_wasm
  use_node
  page_notices >"$work/wasm/NOTICES.txt"
  NODE_PATH=$tools/npm/node_modules node ext/page/bundle.js "$work/wasm/ext/page/sqlite.js" \
    "$work/wasm/NOTICES.txt" "$dist/frogjump.html"
}

read -r -a known <<<"$(awk '{ printf "%s ", $1 }' <<<"$platforms") wheels npm page"
wanted=" ${*:-${known[*]}} "
for part in "$@"; do
  [[ " ${known[*]} " == *" $part "* ]] || fail "There is no part '$part'. The parts are: ${known[*]}"
done

mkdir -p "$work" "$dist"
for part in "${known[@]}"; do # in this order, as the packages need the libraries
  [[ $wanted == *" $part "* ]] || continue
  echo "Making $part" >&2
  case $part in # each in a subshell, so that its tools leave the PATH with it
    wheels | npm | page) ("make_$part") ;;
    *) (make_archive "$part") ;;
  esac
done

cd "$dist"
if has_command sha256sum; then sha256sum frogjump*; else shasum -a 256 frogjump*; fi >SHA256SUMS
cat SHA256SUMS
