# shellcheck shell=bash
# The set-up step that the demo, the tests and CI share. Source it from the project's root.

fail() {
  echo "$*" >&2
  exit 1
}

as_root() {
  if [[ $EUID -eq 0 ]]; then "$@"; else sudo "$@"; fi
}

has_command() {
  command -v "$1" >/dev/null
}

has_header() {
  "${CXX:-c++}" -E -x c++ - <<<"#include <$1>" &>/dev/null
}

# Looks for what a Debian package provides, so that a copy from anywhere else counts too.
has_package() {
  case $1 in
    g++) has_command "${CXX:-c++}" ;;
    cmake | make | sqlite3) has_command "$1" ;;
    default-jdk-headless) has_command javac ;;
    libsqlite3-dev) has_header sqlite3ext.h ;;
    libgtest-dev) has_header gtest/gtest.h ;;
    *) [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$1" 2>/dev/null) == installed ]] ;;
  esac
}

# need PACKAGE...: what a build needs, and these. With nothing missing it uses neither root nor network.
need() {
  local package missing=()
  for package in g++ cmake make libsqlite3-dev "$@"; do
    has_package "$package" || missing+=("$package")
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0

  if ! has_command apt-get || { [[ $EUID -ne 0 ]] && ! has_command sudo; }; then
    echo "Please install these (the names are Debian's), then run this again: ${missing[*]}" >&2
    return 1
  fi
  echo "Installing with apt: ${missing[*]}" >&2
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends "${missing[@]}" >&2
}

# Sets `shell` to the sqlite3 shell that SQLITE3 names, or else to the one on the PATH.
use_shell() {
  [[ -n ${SQLITE3:-} ]] || need sqlite3
  # A relative path starts from the caller's folder, which the script has left by now.
  shell=$(cd "${OLDPWD:-.}" && found=$(command -v "${SQLITE3:-sqlite3}") && cd "$(dirname "$found")" &&
    echo "$PWD/${found##*/}") || fail "SQLITE3 names '${SQLITE3:-}', which is not a program."
  [[ $("$shell" -batch -init /dev/null :memory: '.help load' 2>&1) == *'.load FILE'* ]] ||
    fail "$shell cannot load extensions, as Apple's sqlite3 cannot. Homebrew's, Debian's and conda-forge's can. \
Name one in SQLITE3. On a Mac: brew install sqlite && export SQLITE3=\$(brew --prefix sqlite)/bin/sqlite3"
}

# build DIR [CMAKE_OPTION...]
build() {
  cmake -S . -B "$@" --log-level=WARNING
  cmake --build "$1" --parallel "$(getconf _NPROCESSORS_ONLN)"
}
