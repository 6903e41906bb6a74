# shellcheck shell=bash
# The stages of .ci/run that make the release, and check its very files from outside the checkout.
# All but the first need dist/ as that one leaves it.
: "${scratch:?}" "${project:?}" "${tools:?}"

scripts=("$project"/tests/sql/*.test)

stage_release() {
  need dpkg-dev tcl
  rm -rf dist
  ext/packaging/release.sh
  (cd dist && sha256sum --check --quiet SHA256SUMS)
  expect 14 awk 'END { print NR }' dist/SHA256SUMS

  # The way for a machine with no apt.
  mkdir "$scratch/amalgamation"
  export SQLITE_SOURCE_DIR=$scratch/amalgamation
  fails_with 'has no sqlite3.c' use_sqlite_source
  cp "$tools/sqlite-${sqlite_version:?}"/* "$SQLITE_SOURCE_DIR"
  PATH=/nowhere use_sqlite_source
  [[ ${sqlite_source:?} == "$SQLITE_SOURCE_DIR" ]] || fail "SQLITE_SOURCE_DIR was not used"
}

# build_runner NAME CMAKE_OPTION...: the script runner, in $scratch/runner-NAME.
build_runner() {
  use_sqlite_source
  quietly cmake -S "$project/tests/release" -B "$scratch/runner-$1" -G Ninja -DSQLITE_DIR="${sqlite_source:?}" "${@:2}"
  quietly cmake --build "$scratch/runner-$1"
}

# unpack PLATFORM: moves into its archive's folder.
unpack() {
  enter "$1"
  cmake -E tar xf "$project"/dist/frogjump-*.[0-9]-"$1".*
  cd frogjump-* || return
  grep --quiet 'LLVM' NOTICES.txt
}

# test_library PLATFORM LIBRARY [LAUNCHER...]: unpacks the archive, and runs the SQL tests on it.
test_library() {
  use_zig
  build_runner "$1" --toolchain "$project/ext/packaging/zig.cmake" -DFROGJUMP_PLATFORM="$1" \
    -DCMAKE_EXE_LINKER_FLAGS=-dynamic # a static musl program cannot load a library
  unpack "$1"
  "${@:3}" "$scratch/runner-$1"/run_scripts* "./$2" "${scripts[@]}"
}

# The archive's own line for running a recipe.
recipe_line() {
  local line
  line=$(sed -n 's/^ *\(.*sql\/demo.sql"\)$/\1/p' README.txt)
  [[ -n $line ]] || fail "README.txt has no line that runs a recipe"
  echo "$line"
}

check_elf() {
  expect 'sqlite3_extension_init sqlite3_frogjump_init' exports_of frogjump.so
  lacks 'NEEDED.*(c\+\+|gcc|unwind)|R(UN)?PATH' readelf --dynamic frogjump.so
}

# Under the oldest glibc's own loader, and on a CPU without AVX.
stage_linux() {
  need sqlite3 qemu-user
  conda_tool glibc sysroot_linux-64=2.17
  local old=$tools/glibc/x86_64-conda-linux-gnu/sysroot/lib64
  test_library linux-x86_64 frogjump.so "$old/ld-2.17.so" --library-path "$old"
  qemu-x86_64 -cpu Westmere "$scratch/runner-linux-x86_64/run_scripts" ./frogjump.so "${scripts[@]}"
  check_elf
  local line
  line=$(recipe_line)
  prints_the_demo bash -c "$line"
}

stage_linux_arm() {
  need qemu-user libc6-arm64-cross
  test_library linux-aarch64 frogjump.so qemu-aarch64 -L /usr/aarch64-linux-gnu
  check_elf
  expect GLIBC_2.17 sort -V <(readelf --version-info frogjump.so | grep -o 'GLIBC_[0-9.]*')
}

stage_linux_musl() {
  need musl
  test_library linux-musl-x86_64 frogjump.so /lib/ld-musl-x86_64.so.1
  grep --quiet 'Rich Felker' NOTICES.txt
  check_elf
}

# No compiler runs under wine here, so the checker's C++ driver is cross-compiled, as a file with no
# main() is built.
check_cpp_driver_on_windows() {
  need g++-mingw-w64-x86-64-win32
  echo 'struct Solution { bool canCross(std::vector<int>& stones) { return stones[1] == 1; } };' >frogjump_solution
  echo 'int main(void) { return 0; }' >main.cpp
  x86_64-w64-mingw32-g++-win32 -std=gnu++2b -O1 -D_GLIBCXX_DEBUG -DFROGJUMP_SOLVER=canCross -DFROGJUMP_CLASS=Solution \
    -iquote . -Wl,--stack,268435456 -static "$project/ext/python/frogjump/check/languages/cpp/driver.cpp" main.cpp -o driver.exe
  printf '2 0 1\r\n2 0 2\r\n' >rivers
  FROGJUMP_RIVERS=rivers FROGJUMP_REPLIES=replies wine driver.exe
  expect 'ready true false' paste -s -d ' ' <(tr -d '\r' <replies)
}

stage_windows() {
  need wine wine64
  conda_tool windows --platform win-64 sqlite=3.51.2
  export WINEPREFIX=$scratch/wine WINEDEBUG=-all
  trap 'wineserver --kill || true' EXIT
  test_library windows-x86_64 frogjump.dll wine
  grep --quiet 'mingw-w64 project' NOTICES.txt
  cp "$tools"/windows/Library/bin/sqlite3.{exe,dll} .
  recipe_line >demo.bat
  prints_the_demo wine cmd /q /c demo.bat
  local recipe
  for recipe in judge_tests import_csv grade_answers; do
    wine sqlite3.exe :memory: ".read sql/$recipe.sql" | tr -d '\r' | diff - "$project/tests/recipes/$recipe.txt"
  done
  lacks 'tmp$|^nul$' ls

  check_cpp_driver_on_windows

  conda_tool python-windows --platform win-64 python=3.11
  cmake -E tar xf "$project"/dist/frogjump-*-win_amd64.whl
  # Under wine, Python needs pipes for its standard streams.
  true | WINEPATH=Z:$tools/python-windows/Library/bin PYTHONPATH=Z:$PWD \
    wine "$tools/python-windows/python.exe" "$project/tests/checker/windows.py" 2>&1 | cat
}

# These cannot be run here.
stage_macos() {
  need llvm
  local platform
  for platform in macos-aarch64 macos-x86_64; do
    unpack "$platform"
    recipe_line >/dev/null
    # zig's linker takes no list of exports, so its C++ library's weak new and delete stay.
    expect '_sqlite3_extension_init _sqlite3_frogjump_init' paste -s -d ' ' <(
      llvm-nm --extern-only --defined-only --no-weak --just-symbol-name frogjump.dylib |
        grep -v -e __dso_handle -e _mh_dylib_header
    )
    expect '@rpath/frogjump.dylib /usr/lib/libSystem.B.dylib' paste -s -d ' ' <(
      llvm-objdump --macho --dylibs-used frogjump.dylib | awk 'NR > 1 { print $1 }'
    )
    expect 11.0 sed -n 's/^ *minos //p' <(llvm-objdump --macho --private-headers frogjump.dylib)
  done
}

stage_wheels() {
  need python3-venv python3-apsw
  enter wheels
  cp "$project"/dist/*.whl .
  /usr/bin/python3 -m venv --system-site-packages env
  snippet 'Python' python >app.py
  # With nothing else on the PATH, there is no compiler.
  local install
  install=$(snippet 'Files for a machine with no compiler' sh)
  PATH=$PWD/env/bin "$BASH" -c "$install" >/dev/null
  env/bin/python "$project/tests/python_package/test_package.py"
  expect '[0,1,3,5,8,12,17]' env/bin/python app.py

  # pip picks each wheel on its platform, and finds that platform's very library in it.
  local pair
  for pair in linux-aarch64:manylinux2014_aarch64 linux-musl-x86_64:musllinux_1_2_x86_64 windows-x86_64:win_amd64 \
    macos-aarch64:macosx_14_0_arm64 macos-x86_64:macosx_11_0_x86_64; do
    env/bin/pip install --quiet --find-links . --only-binary :all: --platform "${pair#*:}" --target "${pair#*:}" frogjump
    cmake -E tar xf "$project"/dist/frogjump-*.[0-9]-"${pair%:*}".*
    cmp frogjump-*.[0-9]-"${pair%:*}"/frogjump.* "${pair#*:}"/frogjump/frogjump.*
    cmp frogjump-*.[0-9]-"${pair%:*}"/NOTICES.txt "${pair#*:}"/frogjump/NOTICES.txt
  done
}

# The checker from the wheel, with the tests of its Python driver, on the oldest Python and the newest.
stage_pythons() {
  need bubblewrap
  conda_tool python-oldest python=3.9 pip
  conda_tool python-newest python=3.15 pip
  enter pythons
  local name
  for name in oldest newest; do
    "$tools/python-$name/bin/python" -m venv "$name"
    "$name/bin/pip" install --quiet --find-links "$project/dist" frogjump
    "$project/tests/checker/run.sh" "$name/bin/python" quick
    env -C "$project/tests/checker" "$PWD/$name/bin/python" -m unittest runs.test_{languages,shapes}.Python
  done
}

stage_npm() {
  use_node
  enter npm
  cp "$project"/dist/frogjump-*.tgz .
  echo '{}' >package.json
  quietly run_snippet 'Files for a machine with no compiler' 2
  local folder
  for folder in node_modules/frogjump/prebuilds/*; do grep --quiet 'LLVM' "$folder/NOTICES.txt"; done
  node --test "$project/tests/npm_package/package.test.js"
  snippet 'Node' js >app.mjs
  expect '[0,1,3,5,8,12,17]' node --no-warnings app.mjs
}

# The libraries that the page was linked from.
stage_wasm() {
  use_emscripten
  local libraries=$project/build-release/wasm/ext
  build_runner wasm --toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" \
    -DBUILT_IN="$libraries/page/libsqlite_with_frogjump.a;$libraries/libfrogjump_static.a" \
    -DCMAKE_CXX_FLAGS=-fwasm-exceptions -DCMAKE_EXE_LINKER_FLAGS='-sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB'
  node "$scratch/runner-wasm/run_scripts.js" - "${scripts[@]}"
}
