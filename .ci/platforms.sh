# shellcheck shell=bash
# The stages of .ci/run that try other versions of SQLite and other machines.
: "${scratch:?}"

stage_sqlite_versions() {
  build_strictly >/dev/null
  conda_env oldest sqlite=3.32
  conda_env newest 'sqlite>=3.45'
  local name version
  for name in oldest newest; do
    version=$("$scratch/$name/bin/sqlite3" :memory: 'SELECT sqlite_version()')
    echo "SQLite $version"
    FROGJUMP_EXPECT_SQLITE=$version LD_PRELOAD=$scratch/$name/lib/libsqlite3.so.0 \
      build/tests/sql_tests --gtest_brief=1
  done

  conda_env too_old sqlite=3.30
  { "$scratch/too_old/bin/sqlite3" :memory: '.load build/frogjump' 2>&1 || true; } |
    grep 'frogjump needs SQLite 3.31.0 or later, and this is 3.30'
}

# Westmere has no AVX.
stage_old_cpu() {
  need qemu-user
  build_strictly >/dev/null
  qemu-x86_64 -cpu Westmere build/tests/sql_tests --gtest_brief=1
}

stage_arm() {
  need g++-aarch64-linux-gnu qemu-user
  # The Arm libraries are unpacked, not installed, so the machine gains no second architecture.
  local root=$scratch/arm64 package
  local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64
    -o APT::Sandbox::User="$(id -un)" -o Dir::State::Lists="$root/lists" -o Dir::Cache="$root/cache"
    -o Dir::State::Status=/dev/null)
  mkdir -p "$root/lists/partial"
  "${apt[@]}" update
  (cd "$root" && "${apt[@]}" download libsqlite3-0 libsqlite3-dev libgtest-dev)
  for package in "$root"/*.deb; do dpkg-deb --extract "$package" "$root"; done

  cmake -S . -B "$root/build" --log-level=WARNING -DCMAKE_SYSTEM_NAME=Linux \
    -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
    -DCMAKE_FIND_ROOT_PATH="$root" -DCMAKE_CXX_FLAGS=-Werror \
    -DCMAKE_CROSSCOMPILING_EMULATOR='qemu-aarch64;-L;/usr/aarch64-linux-gnu'
  cmake --build "$root/build" --target core_tests sql_tests --parallel "$(nproc)" >/dev/null
  ctest --test-dir "$root/build" --output-on-failure --no-tests=error -R 'core_tests|sql_tests'
}

# Built, not run.
stage_windows() {
  need g++-mingw-w64-x86-64-posix
  mkdir "$scratch/headers"
  cp /usr/include/sqlite3*.h "$scratch/headers"
  build "$scratch/windows" -DBUILD_TESTING=OFF -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_CXX_FLAGS=-Werror \
    -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix -DSQLite3_INCLUDE_DIR="$scratch/headers" >/dev/null
  x86_64-w64-mingw32-objdump -p "$scratch/windows/frogjump.dll" | grep sqlite3_frogjump_init
}
