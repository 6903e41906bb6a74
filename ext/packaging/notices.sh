# shellcheck shell=bash
# The notices for other people's code that a toolchain links into what we release. Each is copied from
# that toolchain, so it is the notice of the very code that was linked.

# notice TITLE FILE
notice() {
  [[ -s $2 ]] || fail "The toolchain has no notice for $1 at $2."
  printf '\n======== %s\n\n' "$1"
  cat "$2"
}

# library_notices PLATFORM: zig must be in use.
library_notices() {
  local zig=${tools:?}/zig/lib/zig
  echo "This library holds run-time code by others. Their notices follow. They do not cover frogjump's own code."
  notice "zig's compiler support" "$tools/zig/LICENSE"
  notice libc++ "$zig/libcxx/LICENSE.TXT"
  notice libc++abi "$zig/libcxxabi/LICENSE.TXT"
  [[ $1 == macos-* ]] || notice libunwind "$zig/libunwind/LICENSE.TXT"
  case $1 in
    windows-*) notice MinGW-w64 "$zig/libc/mingw/COPYING" ;;
    linux-musl-*) notice musl "$zig/libc/musl/COPYRIGHT" ;;
    linux-*) notice "glibc's start-up code" "$zig/libc/glibc/LICENSES" ;;
  esac
}

# Emscripten and Node must be in use.
page_notices() {
  local root
  root=$(em-config EMSCRIPTEN_ROOT)
  echo "This page holds SQLite, which is in the public domain, and run-time code by others. Their notices follow."
  echo "They do not cover frogjump's own code."
  notice "Papa Parse" "${tools:?}/npm/node_modules/papaparse/LICENSE"
  notice Emscripten "$root/LICENSE"
  notice musl "$root/system/lib/libc/musl/COPYRIGHT"
  notice libc++ "$root/system/lib/libcxx/LICENSE.TXT"
  notice libc++abi "$root/system/lib/libcxxabi/LICENSE.TXT"
  notice libunwind "$root/system/lib/libunwind/LICENSE.TXT"
  notice compiler-rt "$root/system/lib/compiler-rt/LICENSE.TXT"
}
